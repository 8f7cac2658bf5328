format: 1
name: Threeleaper
about: Leaps three squares along a rank or a file. From chess problems.

pieces:
  threeleaper:
    letter: H
    picture: [frog, text 3]
    also: [trebuchet]
    moves: H
    says: Leaps three squares along a rank or a file.
    diagram: |
      . . . * . . .
      . . . . . . .
      . . . . . . .
      * . . @ . . *
      . . . . . . .
      . . . . . . .
      . . . * . . .
