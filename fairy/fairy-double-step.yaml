format: 1
name: Pawns with a double step from other squares
about: The piece `pawn` may step twice from `squares`, whether or not he has moved.

params:
  squares: rank-2

pieces:
  pawn:
    moves:
      double-step:
        from: squares
    says: Steps forward, or twice from certain squares, and captures one step diagonally forward.
    diagram: remove
