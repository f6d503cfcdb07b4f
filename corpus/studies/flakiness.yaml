# What makes tests flaky, and what the remedies save. docs/methods/flakiness.md has the results.
format: 1
tags: [core]
faults: { hard: 0 }
seed: 1
runs: 100
techniques: [specification, functional, internal, metamorphic, hyper]
at: [1, 3, 10, 30]
flakiness:
  runs: [1, 3, 10, 30]
  causes: true
  exact: { states: 2000, work: 2000000 }
  seeds: 20
