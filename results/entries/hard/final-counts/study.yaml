format: 1
except-tags: [large, published-model, corrected-model]
faults: { mutants: 0 }
budget: 10000000
stop-early: true
techniques: [
    black-box, output-tests, output-tests-random, functional,
    flows-inequalities, metamorphic,
    specification, invariants, directed, random-inputs,
    model-checking, all-inputs,
  ]
outside:
  - id: "final-counts"
    role: "generator"
    version: "1"
    command: ["python3","generator.py"]
    seconds: 60.0
    megabytes: 4096
    track: "outputs"
    subject-tests: false
    queries: true
    name: "Final counts"
