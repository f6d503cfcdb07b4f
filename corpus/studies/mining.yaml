# Mined invariants as tests, beside the specification and the linear ones. docs/methods/mining.md has the results.
format: 1
tags: [core]
faults: { hard: 0 }
techniques: [specification, invariants, mined, templates]
