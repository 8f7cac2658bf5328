# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-gardner
about: Gardner's minichess.

extends: fairy-chess

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove
  - fairy-single-step

setup: rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
