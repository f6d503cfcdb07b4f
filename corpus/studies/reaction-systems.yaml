# Every reaction system of the corpus. docs/methods/reaction-systems.md has the results.
format: 1
techniques: [random-contexts, rsctl, rsltl]
repair:
  - { name: runs-100, methods: [synthesis] }
  - { name: runs-3, methods: [synthesis], runs: 3 }
