format: 1
description: Doubles X.
provenance: composed
inputs: { X: 0..30 }
outputs: [Y]
stable: true
