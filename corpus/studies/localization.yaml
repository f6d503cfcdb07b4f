# Every localizer on the first 10 stored faults of each subject, and on 10 rewritten reactions.
# docs/methods/localization.md has the results.
format: 1
tags: [core]
faults: { hard: 0 }
techniques: [specification, invariants]
localization: { faults: [counted, rewritten], count: 10 }
