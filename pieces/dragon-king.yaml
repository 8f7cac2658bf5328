format: 1
name: Dragon king
about: >
  Slides like a rook, or steps one square diagonally. The promoted rook of shogi.

pieces:
  dragon-king:
    letter: D
    picture: [rook, dragon]
    also: [crowned rook, ryuo, admiral]
    moves: RF
    says: Slides like a rook, or steps one square diagonally.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . * * * . .
      * * * @ * * *
      . . * * * . .
      . . . * . . .
      . . . * . . .
