# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-5check
about: Five-check.

extends: fairy-3check

use:
  - check-count:
      checks: 5

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1

rules:
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: count-check
  count-check:
    ahead-of: keep-count

ends:
  last-check:
    ahead-of: repetition
