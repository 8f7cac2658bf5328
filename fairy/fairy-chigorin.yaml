# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chigorin
about: Chigorin chess.

extends: fairy-chess

use:
  - chancellor
  - promotion:
      kinds: if us = white then knight plus rook plus chancellor else bishop plus rook plus queen

setup: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
