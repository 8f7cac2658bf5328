# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-joust
about: Joust.

extends: fairy-defaults

use:
  - walls:
      sites: origin

setup: 8/8/8/4n3/3N4/8/8/8 w - - 0 1

pieces:
  piece-n:
    letter: N
    moves: mN

rules:
  build-wall:
    says: The square that a man leaves becomes a wall.

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
