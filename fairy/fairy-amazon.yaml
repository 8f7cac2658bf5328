# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-amazon
about: Amazon chess.

extends: fairy-chess

use:
  - queen: remove
  - amazon
  - promotion:
      kinds: [knight, bishop, rook, amazon]

setup: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
