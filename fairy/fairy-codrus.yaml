# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-codrus
about: Codrus.

extends: fairy-giveaway

use:
  - promotion:
      kinds: [knight, bishop, rook, queen]
  - extinction:
      kinds: guard
      together: false

rules:
  must-capture:
    ahead-of: promotion
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: keep-count

ends:
  extinct:
    ahead-of: repetition
    says: A side that has lost all its men of one vital kind wins.
