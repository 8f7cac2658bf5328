# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chessgi
about: Chessgi.

extends: fairy-loop

rules:
  no-pawn-on-first-rank: remove
