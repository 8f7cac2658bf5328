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
  - fairy-single-step
  - promotion:
      kinds: [knight, rook, queen]

setup: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
