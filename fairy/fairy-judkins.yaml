# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-judkins
about: Judkins shogi.

extends: fairy-gorogoro

use:
  - shogi-knight
  - promotion-by-table:
      becomes:
        shogi-knight: promoted-shogi-knight
  - fairy-dead-ends:
      squares:
        shogi-knight: last-rank plus behind(last-rank)

setup: rbnsgk/5p/6/6/P5/KGSNBR[] w - - 0 1

pieces:
  promoted-shogi-knight:
    letter: +N
    like: gold-general
    picture: [commoner, text Au]
