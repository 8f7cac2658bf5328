format: 1
name: Toad
about: Leaps two or three squares along a rank or a file. From chess problems.

pieces:
  toad:
    letter: T
    picture: [frog, letter]
    moves: DH
    says: Leaps two or three squares along a rank or a file.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . . . . .
      * * . @ . * *
      . . . . . . .
      . . . * . . .
      . . . * . . .
