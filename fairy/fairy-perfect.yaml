# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-perfect
about: Perfect chess.

extends: fairy-chess

use:
  - archbishop
  - chancellor
  - amazon
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop, chancellor, amazon]
  - castling:
      partners: rook plus chancellor

setup: cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1

pieces:
  archbishop:
    letter: M
  amazon:
    letter: G
