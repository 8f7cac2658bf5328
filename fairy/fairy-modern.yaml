# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-modern
about: Modern chess.

extends: fairy-chess

use:
  - archbishop
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop]

setup: rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1

pieces:
  archbishop:
    letter: M
