# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-fischerandom
about: Chess960.

extends: fairy-chess

use:
  - fairy-castling:
      written-to-partner: true

rules:
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: keep-count
