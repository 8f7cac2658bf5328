# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-coregal
about: Coregal chess.

extends: fairy-chess

use:
  - fairy-pseudo-royal:
      kinds: queen
      spare: 64

define:
  crowned: if mover is pawn then after(kind(target)) except mover else no-kind
