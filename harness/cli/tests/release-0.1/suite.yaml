# Made by `crnbench generate`. Run it with `crnbench test THIS_FILE --model MODEL`.
format: 1

# The version that the tests describe.
network: |
  split: X -> 2 M
  finish: M -> Y

# A reaction's label in quotes counts its firings, and X[0] is the initial count of X.
tests:
  balance.1: >-
    G(X == X[0] - "split"
    && M == M[0] + 2 * "split" - "finish"
    && Y == Y[0] + "finish")
  rate.finish: >-
    rate["finish": M] == 1
  rate.split: >-
    rate["split": X] == 1
  signs.1: >-
    G(X <= X[0]
    && Y >= Y[0])
  initial-counts: >-
    M[0] == 0
    && Y[0] == 0

# Species that an input leaves out start as the model under test says.
starts:
  - input: "X=2"
    until: 1.0
    runs: { balance.1: 20, signs.1: 20 }
  - input: "X=26"
    until: 1.0
    runs: { balance.1: 230, rate.finish: 23, rate.split: 19, signs.1: 230 }
  - input: ""
    until: 0.0
    runs: { initial-counts: 1 }
