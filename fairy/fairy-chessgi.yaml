# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chessgi
about: Chessgi.

extends: fairy-loop

use:
  - fairy-pawn-drops:
      barred: last-rank
