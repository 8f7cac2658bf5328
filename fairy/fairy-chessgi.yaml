# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chessgi
about: Chessgi.

extends: fairy-loop

rules:
  no-pawn-on-first-rank: remove
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: take-into-hand
  take-into-hand:
    ahead-of: keep-count
