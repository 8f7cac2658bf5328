format: 1
name: King
about: Steps one square in any direction.

pieces:
  king:
    letter: K
    symbol: ♔♚
    picture: king
    moves: K
    says: Steps one square in any direction.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . * * * .
      . . . . .
