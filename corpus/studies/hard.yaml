# The headline study: hard faults of all four grades and correct variants, at one budget.
# docs/methods/hard.md has the results.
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
