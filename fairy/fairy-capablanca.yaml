# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-capablanca
about: Capablanca chess.

extends: fairy-chess

use:
  - archbishop
  - chancellor
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop, chancellor]
  - fairy-castling:
      kingside-file: 9

setup: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
