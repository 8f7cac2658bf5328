format: 1
name: Steward
about: >
  Steps one square along a rank or a file, and captures one step diagonally. A pawn that faces every
  way.

pieces:
  steward:
    letter: S
    picture: [wazir, pawn]
    moves: mWcF
    says: Steps one square along a rank or a file, and captures one step diagonally.
    diagram: |
      . . . . .
      . x o x .
      . o @ o .
      . x o x .
      . . . . .
