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

rules:
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: keep-count
