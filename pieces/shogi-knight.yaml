format: 1
name: Shogi knight
about: Leaps two squares forward and one to the side, over any men between. The keima of shogi.

pieces:
  shogi-knight:
    letter: N
    picture: [knight, small]
    also: [keima]
    moves: fN
    says: Leaps two squares forward and one to the side, over any men between.
    diagram: |
      . * . * .
      . . . . .
      . . @ . .
      . . . . .
      . . . . .
