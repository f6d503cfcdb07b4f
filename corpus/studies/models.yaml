# The published models of living things, apart from the two largest. docs/methods/models.md has the results.
format: 1
tags: [published-model]
except-tags: [large]
faults: { classes: [functional] }
budget: 10000000
stop-early: true
techniques: [black-box, output-tests, invariants, directed, model-checking, all-inputs]
