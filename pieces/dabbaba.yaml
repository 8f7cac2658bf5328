format: 1
name: Dabbaba
about: Leaps two squares along a rank or a file. From Tamerlane chess.

pieces:
  dabbaba:
    letter: D
    picture: tower
    also: [dabbabah, war machine]
    moves: D
    says: Leaps two squares along a rank or a file.
    diagram: |
      . . . . . . .
      . . . * . . .
      . . . . . . .
      . * . @ . * .
      . . . . . . .
      . . . * . . .
      . . . . . . .
