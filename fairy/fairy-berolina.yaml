# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-berolina
about: Berolina chess.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - promotion:
      who: piece-p
  - en-passant:
      takers: piece-p
      passers: piece-p
  - fairy-en-passant:
      pawns: no-kind

pieces:
  piece-p:
    letter: P
    moves:
      step: fmFfcW
      double-step:
        betza: fmnA
        from: rank-2

define:
  irreversible: mover is piece-p

actions:
  ordinary:
    san: '{mover}{origin:needed}{capture ? x}{target:stops}'
