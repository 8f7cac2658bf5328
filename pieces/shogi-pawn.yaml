format: 1
name: Shogi pawn
about: Steps one square straight ahead, and captures the same way. The fuhyo of shogi.

pieces:
  shogi-pawn:
    letter: P
    picture: wedge
    also: [fuhyo]
    moves: fW
    says: Steps one square straight ahead, and captures the same way.
    diagram: |
      . . . . .
      . . * . .
      . . @ . .
      . . . . .
