format: 1
name: Flying ox
about: Slides along a diagonal or along its file. From chu shogi.

pieces:
  flying-ox:
    letter: O
    picture: [ox, hawk]
    also: [higyu]
    moves: BvR
    says: Slides along a diagonal or along its file.
    diagram: |
      * . . * . . *
      . * . * . * .
      . . * * * . .
      . . . @ . . .
      . . * * * . .
      . * . * . * .
      * . . * . . *
