# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-almost
about: Almost chess.

extends: fairy-chess

use:
  - queen: remove
  - chancellor
  - promotion:
      kinds: [knight, bishop, rook, chancellor]

setup: rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
