# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chancellor
about: Chancellor chess.

extends: fairy-chess

use:
  - chancellor
  - promotion:
      kinds: [knight, bishop, rook, queen, chancellor]

setup: rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1
