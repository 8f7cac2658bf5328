# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-amazons
about: The Game of the Amazons.

extends: fairy-defaults

use:
  - walls:
      sites: after(empty reached-by target)

setup: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1

pieces:
  piece-q:
    letter: Q
    moves: mQ

rules:
  build-wall:
    says: After moving, the man shoots an arrow, which flies as he moves and becomes a wall.

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
