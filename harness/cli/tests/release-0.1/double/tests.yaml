format: 1
categories:
  size:
    one: { where: X == 1 }
    many: { where: 20 <= X <= 29 }
tests:
  - { id: doubles, property: 'FG(Y == 2 * X[0])' }
  - { id: one-more, guard: X' == X + 1, property: FG(Y' == Y + 2) }
  - { id: prompt, property: 'P>=0.9 [F<=15(Y >= 2 * X[0])]' }
