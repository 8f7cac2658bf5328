# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-torpedo
about: Torpedo chess.

extends: fairy-chess

pieces:
  pawn:
    moves:
      double-step:
        from: anywhere
