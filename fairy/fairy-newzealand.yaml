# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-newzealand
about: New Zealand chess.

extends: fairy-chess

use:
  - knight: remove
  - rook: remove
  - promotion:
      kinds: [bishop, queen, kniroo, rookni]
  - castling:
      partners: rookni

pieces:
  kniroo:
    letter: N
    picture: [knight, rook]
    moves: mNcR
  rookni:
    letter: R
    picture: [rook, knight]
    moves: mRcN
