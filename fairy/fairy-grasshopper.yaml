# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-grasshopper
about: Grasshopper chess.

extends: fairy-chess

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - promotion:
      kinds: [knight, bishop, rook, queen, piece-g]

setup: rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1

pieces:
  pawn:
    diagram: remove
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.
  piece-g:
    letter: G
    moves: gQ

rules:
  promotion:
    ahead-of: has-moved
