# The test generators on faults that are not in the corpus. docs/methods/generation.md has the results.
format: 1
tags: [core]
techniques: [specification, directed, directed-any-state, random-inputs]
fresh-faults: { seed: 2, count: 45 }
