format: 1
name: Rook
about: Slides any distance along a rank or a file.

pieces:
  rook:
    letter: R
    picture: rook
    also: [chariot]
    symbol: ♖♜
    moves: R
    says: Slides any distance along a rank or a file.
    diagram: |
      . . . . . . .
      . . . X . . .
      . . . * . . .
      * * * @ * F .
      . . . * . . .
      . . . * . . .
      . . . * . . .
