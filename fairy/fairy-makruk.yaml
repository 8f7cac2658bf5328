# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-makruk
about: Makruk.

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
      allowance: if men in pawn or their lone then 0 else if lone then pieces-honour else 64
  - promotion:
      zone: rank-6 plus rank-7 plus last-rank
      kinds: [ferz]

setup: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1

pieces:
  ferz:
    letter: M

define:
  pieces-honour: >
    if count(their men in rook) > 1 then 8 else if their men in rook then 16 else if count(their men
    in silver-general) > 1 then 22 else if count(their men in knight) > 1 then 32 else if their men
    in silver-general then 44 else 64

state:
  count-limit:
    fen:
      field: 4

ends:
  fifty-moves: remove
