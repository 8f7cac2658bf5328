# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-pawnback
about: Chess with pawns that may step back.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - confinement:
      regions:
        piece-p: anywhere where rank(it) >= 2
  - promotion:
      who: piece-p
  - en-passant:
      takers: piece-p
      passers: piece-p
  - fairy-en-passant:
      pawns: no-kind
  - draws:
      progress: (capture or (target and no origin)) or promotion

pieces:
  piece-p:
    letter: P
    moves:
      step: vmWfcF
      double-step:
        betza: fmnD
        from: rank-2

define:
  irreversible: remove

actions:
  ordinary:
    san: '{mover}{origin:needed}{capture ? x}{target:stops}'

rules:
  promotion:
    ahead-of: keep-count
