# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-torpedo
about: Torpedo chess.

extends: fairy-chess

pieces:
  pawn:
    diagram: remove
    moves:
      double-step:
        from: anywhere
    says: Steps forward, or twice from certain squares, and captures one step diagonally forward.
