# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-euroshogi
about: EuroShogi.

extends: fairy-gorogoro

use:
  - promotion-by-table:
      becomes:
        piece-n: promoted-piece-n
  - fairy-piece-promotion:
      zone: rank-6 plus rank-7 plus last-rank
  - fairy-dead-ends:
      squares:
        piece-n: anywhere where no leap-from(it; sWfN)

setup: 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1[] w - - 0 1

pieces:
  piece-n:
    letter: N
    moves: sWfN
  promoted-piece-n:
    letter: +N
    like: gold-general
    picture: [commoner, text Au]

rules:
  must-turn:
    forbid: (ordinary and not promote) and may-turn and not mover is fairy-piece-promotion.pawns
    says: A piece that can promote, or turn back, must.
