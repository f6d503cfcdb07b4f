# Every real fault, beside the mutants of its subject. docs/methods/coupling.md has the method and the results.
format: 1
coupling: true
faults: { real: all, per-operator: 1, hard: 0 }
variants: 2
budget: 2000000
techniques: [
    black-box, output-tests, specification, functional, internal, metamorphic, hyper,
    invariants, flows, inequalities, counted, irreducibles, flows-inequalities, counted-irreducibles,
    directed, random-inputs, model-checking, all-inputs,
  ]
localization: { faults: [real] }
repair:
  - { name: real, methods: [guided], faults: real, events: 100000000 }
