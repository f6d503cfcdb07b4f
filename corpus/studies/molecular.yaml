# Checking in a simulated tube, beside plain model checking. docs/methods/dna.md has the results.
format: 1
tags: [core, dna]
faults: { hard: 0 }
techniques: [model-checking, molecular-checking]
