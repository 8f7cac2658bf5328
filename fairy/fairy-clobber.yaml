# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-clobber
about: Clobber.

extends: fairy-defaults

setup: PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1

pieces:
  clobberer:
    letter: P
    picture: stone
    moves: cW

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
