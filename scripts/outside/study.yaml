# Two outside techniques beside built-in ones. docs/how-to/compare-a-tool.md explains it.
format: 1
tags: [core]
faults: { hard: 0 }
techniques: [specification, black-box, invariants, directed, model-checking]
outside:
  - { id: final-counts, name: Final counts, role: generator, track: outputs, queries: true, version: "1", command: [python3, generator.py] }
  - { id: storm, role: verifier, version: stormpy 2.0.0, command: [python3, storm.py] }
