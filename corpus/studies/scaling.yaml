# Two families of growing size. scripts/bench-scaling.py times each technique on them.
# docs/methods/corpus.md has the results.
format: 1
tags: [scalable]
faults: { hard: 0 }
runs: 20
techniques: [specification, invariants, model-checking, molecular-checking]
