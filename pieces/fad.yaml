format: 1
name: Fad
about: >
  Steps one square diagonally, or leaps two straight or diagonally. From Chess with Different
  Armies.
inventor: Ralph Betza

pieces:
  fad:
    letter: F
    picture: [tower, ferz]
    moves: FAD
    says: Steps one square diagonally, or leaps two straight or diagonally.
    diagram: |
      . . . . . . .
      . * . * . * .
      . . * . * . .
      . * . @ . * .
      . . * . * . .
      . * . * . * .
      . . . . . . .
