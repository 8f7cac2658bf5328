# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-seirawan
about: Seirawan chess.

extends: fairy-chess

use:
  - archbishop
  - chancellor
  - fairy-gating
  - fairy-gated-castling
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop, chancellor]

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  archbishop:
    letter: H
  chancellor:
    letter: E
