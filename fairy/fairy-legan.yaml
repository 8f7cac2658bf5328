# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-legan
about: Legan chess.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - promotion:
      who: piece-p
      zone: if us = white then area(a5; a8) plus area(a8; d8) else area(e1; h1) plus area(h1; h4)

setup: knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1

pieces:
  piece-p:
    letter: P
    moves: flmFfcWlcW

define:
  irreversible: mover is piece-p

actions:
  ordinary:
    san: '{mover}{origin:needed}{capture ? x}{target:stops}'
