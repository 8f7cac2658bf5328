# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-atomar
about: Atomar chess.

extends: fairy-nocheckatomic

use:
  - blast:
      immune: guard

rules:
  blow-up:
    says: A capture blows up the captor and the pieces around him, but never a guard.
  like-spares-like:
    forbid: mover is guard and victim is mover and taken = target
    says: A guard may not take one of his own kind, except en passant.
