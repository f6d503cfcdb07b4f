# A small study with something for every view of the page. The first tool's name must stay text in every format.
format: 1
subjects: [min, hailstone-1, heat-shock]
faults: { mutants: 14, hard: 0 }
variants: 2
techniques: [functional, output-tests, flows, inequalities, model-checking, random-contexts]
runs: 30
seed: 2
seeds: 2
localization: { count: 2 }
repair:
  - { name: stored, methods: [guided, broken, synthesis], count: 2, budget: 100, runs: 10 }
  - { name: pairs, methods: [guided], faults: two-edit, count: 2, budget: 100, runs: 10 }
outside:
  - { id: mine, name: '=R&D <b>"Tester"</b> 100%', role: generator, track: outputs, queries: true, version: "1",
      command: [python3, ../outside/generator.py] }
  - { id: broken, name: Broken Fixer, role: repairer, version: "2", command: [sh, -c, "exit 3"] }
