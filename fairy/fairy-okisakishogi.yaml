# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-okisakishogi
about: Okisaki shogi.

extends: fairy-gorogoro

use:
  - knight
  - queen
  - promotion-by-table:
      becomes:
        knight: promoted-knight
        piece-l: promoted-piece-l
  - fairy-piece-promotion:
      zone: rank-8 plus rank-9 plus last-rank
  - fairy-dead-ends:
      squares:
        piece-l: anywhere where no leap-from(it; vW)

setup: lnsgkqgsnl/1r6b1/pppppppppp/10/10/10/10/PPPPPPPPPP/1B6R1/LNSGQKGSNL[] w - - 0 1

pieces:
  piece-l:
    letter: L
    moves: vR
  promoted-knight:
    letter: +N
    like: gold-general
    picture: [commoner, text Au]
  promoted-piece-l:
    letter: +L
    like: gold-general
    picture: [commoner, text Au]
