# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-snailtrail
about: Snailtrail.

extends: fairy-defaults

use:
  - walls:
      sites: origin

setup: 6p/7/7/7/7/7/P6 w - - 0 1

pieces:
  piece-p:
    letter: P
    moves: mK

rules:
  build-wall:
    says: The square that a man leaves becomes a wall.

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
