# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-isolation
about: Isolation.

extends: fairy-defaults

use:
  - walls:
      sites: anywhere except c1 plus d8

setup: 3p2/6/6/6/6/6/6/2P3 w - - 0 1

pieces:
  piece-p:
    letter: P
    moves: mK

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
