# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-centaur
about: Centaur chess.

extends: fairy-chess

use:
  - centaur
  - promotion:
      kinds: [knight, bishop, rook, queen, centaur]
  - fairy-castling:
      kingside-file: 9

setup: rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
