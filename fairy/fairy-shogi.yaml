# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-shogi
about: Shogi.

extends: fairy-gorogoro

use:
  - lance
  - shogi-knight
  - promotion-by-table:
      becomes:
        lance: promoted-lance
        shogi-knight: promoted-shogi-knight
  - fairy-piece-promotion:
      zone: rank-7 plus rank-8 plus last-rank
  - fairy-dead-ends:
      squares:
        lance: last-rank
        shogi-knight: last-rank plus behind(last-rank)

setup: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1

pieces:
  promoted-lance:
    letter: +L
    like: gold-general
    picture: [commoner, text Au]
  promoted-shogi-knight:
    letter: +N
    like: gold-general
    picture: [commoner, text Au]
