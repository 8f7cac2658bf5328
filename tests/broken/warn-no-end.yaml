format: 1
name: Trial
setup: 1s1/3/3/1S1 w
pieces:
  stone:
    letter: S
    moves: K
