# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-losalamos
about: Los Alamos chess.

extends: fairy-chess

use:
  - bishop: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove
  - promotion:
      kinds: [knight, rook, queen]

setup: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1

pieces:
  pawn:
    diagram: remove
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.

rules:
  promotion:
    ahead-of: keep-count
