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

ends:
  extinct:
    says: A side that has lost all its men of one vital kind wins.
