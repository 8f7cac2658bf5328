# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-pawnsideways
about: Chess with sideways pawns.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - fairy-fresh-starts:
      undoable: irreversible and may-return
  - promotion:
      who: piece-p
  - en-passant:
      takers: piece-p
      passers: piece-p
  - fairy-en-passant:
      pawns: no-kind
  - draws:
      progress: inherited or promotion

pieces:
  piece-p:
    letter: P
    moves:
      step: fsmWfcF
      double-step:
        betza: fmnD
        from: rank-2

define:
  irreversible: >
    mover is piece-p and not (supposing (remove men; place mover on target) then origin reached-by
    target)

actions:
  ordinary:
    san: '{mover}{origin:needed}{capture ? x}{target:stops}'

rules:
  promotion:
    ahead-of: keep-count
