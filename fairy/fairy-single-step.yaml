format: 1
name: Pawns with no double step
about: Takes the double step from the piece `pawn`.

pieces:
  pawn:
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.
    diagram: remove
