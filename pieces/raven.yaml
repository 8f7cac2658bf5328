format: 1
name: Raven
about: Moves as a rook or as a nightrider. From chess problems.

pieces:
  raven:
    letter: V
    picture: [rook, nightrider]
    also: [waran, varan]
    moves: RNN
    says: Moves as a rook or as a nightrider.
    diagram: |
      . . * . * . * . .
      . . . . * . . . .
      * . . * * * . . *
      . . * . * . * . .
      * * * * @ * * * *
      . . * . * . * . .
      * . . * * * . . *
      . . . . * . . . .
      . . * . * . * . .
