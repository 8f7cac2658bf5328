format: 1
name: Champion
about: >
  Steps one square along a rank or a file, or leaps two straight or diagonally. From Omega Chess.
inventor: Daniel MacDonald

pieces:
  champion:
    letter: C
    picture: shield
    moves: WAD
    says: Steps one square along a rank or a file, or leaps two straight or diagonally.
    diagram: |
      . . . . . . .
      . * . * . * .
      . . . * . . .
      . * * @ * * .
      . . . * . . .
      . * . * . * .
      . . . . . . .
