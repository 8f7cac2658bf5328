format: 1
name: Pawn
about: Steps forward, or twice from its second rank, and captures one step diagonally forward.

pieces:
  pawn:
    letter: P
    symbol: ♙♟
    picture: pawn
    moves:
      step: fmWfcF
      double-step:
        betza: fmnD
        from: rank-2
    says: Steps forward, or twice from its second rank, and captures one step diagonally forward.
    diagram: |
      . . . . .
      . . o . .
      . x o x .
      . . @ . .
      . . . . .
