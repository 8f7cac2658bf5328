# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-knightmate
about: Knightmate.

extends: fairy-chess

use:
  - knight: remove
  - guard
  - promotion:
      kinds: [bishop, rook, queen, guard]

setup: rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1

pieces:
  guard:
    letter: M
  king:
    diagram: remove
    moves: N
    says: The royal piece.
