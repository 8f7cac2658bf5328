# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-gustav3
about: Gustav III's chess.

extends: fairy-chess

use:
  - amazon
  - promotion:
      kinds: [knight, bishop, rook, queen, amazon]
  - fairy-castling:
      kingside-file: 8
      queenside-file: 4

setup: arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1
