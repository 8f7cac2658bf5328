format: 1
name: Frog
about: Steps one square diagonally, or leaps three along a rank or a file. From chess problems.

pieces:
  frog:
    letter: F
    picture: frog
    moves: FH
    says: Steps one square diagonally, or leaps three along a rank or a file.
    diagram: |
      . . . * . . .
      . . . . . . .
      . . * . * . .
      * . . @ . . *
      . . * . * . .
      . . . . . . .
      . . . * . . .
