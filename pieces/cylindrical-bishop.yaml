format: 1
name: Cylindrical bishop
about: Slides along a diagonal, and may leave by one side of the board to enter at the other.

pieces:
  cylindrical-bishop:
    letter: C
    picture: [bishop, letter]
    moves: oB
    says: Slides along a diagonal, and may leave by one side of the board to enter at the other.
    diagram: |
      . . * . * . . .
      . * . . . * . .
      * . . . . . * .
      . . . . . . . *
      * . . . . . * .
      . * . . . * . .
      . . * . * . . .
      . . . @ . . . .
