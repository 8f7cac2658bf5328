format: 1
name: Berolina pawn
about: >
  Steps diagonally forward, or twice from its second rank, and captures one step straight ahead.
inventor: Edmund Nebermann

pieces:
  berolina-pawn:
    letter: Z
    picture: [pawn, upside-down]
    also: [Berlin pawn, anti-pawn]
    moves:
      step: fmFfcW
      double-step:
        betza: fmnA
        from: rank-2
    says: Steps diagonally forward, or twice from its second rank, and captures straight ahead.
    diagram: |
      . . . . .
      o . . . o
      . o x o .
      . . @ . .
      . . . . .
