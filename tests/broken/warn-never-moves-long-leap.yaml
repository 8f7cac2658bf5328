format: 1
name: Trial
setup: ks1/3/KS1 w
pieces:
  chief:
    letter: K
    moves: K
  stone:
    letter: S
    moves: C
ends:
  no-move:
    when: stuck
    winner: us
