# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-nightrider
about: Nightrider chess.

extends: fairy-chess

use:
  - knight: remove
  - promotion:
      kinds: [bishop, rook, queen, piece-n]

pieces:
  piece-n:
    letter: N
    moves: NN
