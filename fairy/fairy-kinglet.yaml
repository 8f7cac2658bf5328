# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-kinglet
about: Kinglet.

extends: fairy-extinction

use:
  - promotion:
      kinds: [guard]
  - extinction:
      kinds: pawn

rules:
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: keep-count

ends:
  extinct:
    ahead-of: repetition
