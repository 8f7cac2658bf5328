# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-georgian
about: Georgian chess.

extends: fairy-amazon

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove

setup: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w - - 0 1
