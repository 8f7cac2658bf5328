# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-antichess
about: Antichess.

extends: fairy-giveaway

use:
  - castling: remove
  - fairy-castling: remove

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
