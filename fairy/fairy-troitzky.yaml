# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-troitzky
about: Troitzky chess.

extends: fairy-chess

use:
  - castling: remove
  - fairy-castling: remove
  - fairy-double-step:
      squares: rank-3
  - promotion:
      zone: >
        if us = white then c9 plus d9 plus g9 plus h9 plus e10 plus f10 plus a6 plus j6 plus b8 plus
        i8 else e1 plus f1 plus c2 plus d2 plus g2 plus h2 plus b3 plus i3 plus a5 plus j5

setup: '****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1'
