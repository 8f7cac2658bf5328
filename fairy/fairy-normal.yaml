# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-normal
about: Orthodox chess.

extends: fairy-chess

rules:
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: keep-count
