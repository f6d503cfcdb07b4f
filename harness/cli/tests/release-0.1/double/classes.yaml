# Written by `crnbench corpus faults --classify --write`; `crnbench corpus check` replays it.
format: 1
seed: 1
classes:
  - fault: "f1"
    digest: "2036f4ac1e1363c4"
    class: functional
    strength: proof
    evidence: { wrong-output: { test: "doubles", input: "X=1", firings: ["Added1", "split", "finish", "finish", "finish"] } }
  - fault: "f2"
    digest: "f5042fe41919e187"
    class: functional
    strength: proof
    evidence: { wrong-output: { test: "doubles", input: "X=1", firings: ["split"] } }
  - fault: "f3"
    digest: "925dcdbe13a5922f"
    class: functional
    strength: proof
    evidence: { wrong-output: { test: "doubles", input: "X=1", firings: [] } }
  - fault: "f4"
    digest: "1d503054d98a3e33"
    class: functional
    strength: statistical
    evidence: { simulation: { test: "doubles", input: "X=1", trials: 1000, faulty: 1000, reference: 0, error-rate: 1e-7 } }
