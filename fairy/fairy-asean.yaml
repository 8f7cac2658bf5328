# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-asean
about: ASEAN chess.

extends: fairy-chess

use:
  - bishop: remove
  - queen: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove
  - ferz
  - silver-general
  - fairy-single-step
  - fairy-counting:
      allowance: >
        if men in pawn or not lone then 0 else if their men in rook then 16 else if their men in
        silver-general then 44 else if their men in knight then 64 else 0
      head-start: false
  - promotion:
      kinds: [knight, rook, ferz, silver-general]

setup: rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1

pieces:
  ferz:
    letter: Q
  silver-general:
    letter: B

state:
  count-limit:
    fen:
      field: 4
