# Guided repair with the specification tests alone. docs/methods/repair.md has the results.
format: 1
tags: [core]
faults: { hard: 0 }
techniques: [functional]
repair:
  - { name: corpus, methods: [guided], events: 300000000 }
  - { name: rewritten, methods: [guided], faults: rewritten, count: 10, events: 300000000 }
  - { name: two-edit, methods: [guided], faults: two-edit, count: 10, events: 300000000 }
  - { name: three-edit, methods: [guided], faults: three-edit, count: 10, events: 300000000 }
  - name: ablation
    methods: [guided, no-localization, no-deletion, no-molecules, no-rates, no-new-reactions, no-inference]
    count: 9
    budget: 5000
  - { name: runs-10, methods: [guided], count: 9, budget: 5000, runs: 10 }
  - { name: runs-3, methods: [guided], count: 9, budget: 5000, runs: 3 }
  - { name: runs-1, methods: [guided], count: 9, budget: 5000, runs: 1 }
