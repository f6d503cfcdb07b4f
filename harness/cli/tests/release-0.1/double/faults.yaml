format: 1
faults:
  - { id: f1, edits: ["add reaction X -> X + M"] }
  - { id: f2, edits: ["delete reaction finish"] }
  - { id: f3, edits: ["add reactant M to split"] }
  - { id: f4, edits: ["remove reactant X from split"] }
