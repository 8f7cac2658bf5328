# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-sortofalmost
about: Sort of Almost chess.

extends: fairy-chess

use:
  - chancellor
  - promotion:
      kinds: >
        if us = white then knight plus bishop plus rook plus chancellor else knight plus bishop plus
        rook plus queen

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
