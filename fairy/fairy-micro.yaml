# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-micro
about: Micro shogi.

extends: fairy-kyotoshogi

use:
  - promotion-by-table:
      becomes:
        silver-general: remove
        shogi-knight: remove
        bishop: promoted-bishop
        rook: promoted-rook
  - fairy-piece-promotion:
      moves: ordinary and capture

setup: kb+r+l/p3/4/3P/+L+RBK[] w - - 0 1

pieces:
  promoted-silver-general: remove
  promoted-shogi-knight: remove
  promoted-bishop:
    letter: +B
    like: gold-general
    picture: [commoner, text Au]
  promoted-rook:
    letter: +R
    like: gold-general
    picture: [commoner, text Au]
  promoted-shogi-pawn:
    like: shogi-knight
    picture: [knight, small]
  promoted-lance:
    like: silver-general
    picture: [commoner, text Ag]
