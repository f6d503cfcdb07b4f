# What suites cover, and how well coverage predicts detection. docs/methods/generation.md has the results.
format: 1
tags: [core]
faults: { hard: 0 }
techniques: [specification, directed, directed-any-state, random-inputs]
coverage: { pool: 100, sizes: [1, 2, 4, 8, 16], suites: 200 }
