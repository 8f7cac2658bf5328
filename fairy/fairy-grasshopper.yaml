# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-grasshopper
about: Grasshopper chess.

extends: fairy-chess

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - fairy-single-step
  - promotion:
      kinds: [knight, bishop, rook, queen, piece-g]

setup: rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1

pieces:
  piece-g:
    letter: G
    moves: gQ
