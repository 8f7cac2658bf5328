# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-nocastle
about: Chess without castling.

extends: fairy-chess

use:
  - castling: remove
  - fairy-castling: remove

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
