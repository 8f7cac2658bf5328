# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-paradigm
about: Paradigm Chess30.

extends: fairy-chess

use:
  - bishop: remove
  - promotion:
      kinds: [knight, rook, queen, piece-b]

pieces:
  piece-b:
    letter: B
    moves: BnN
