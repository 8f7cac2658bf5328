format: 1
name: Sergeant
about: >
  Steps one square straight or diagonally forward, and captures the same way. From Wolf Chess, where
  it also has a double step.
inventor: Arno von Wilpert

pieces:
  sergeant:
    letter: S
    picture: [shield, pawn]
    moves: fWfF
    says: Steps one square straight or diagonally forward, and captures the same way.
    diagram: |
      . . . . .
      . * * * .
      . . @ . .
      . . . . .
      . . . . .
