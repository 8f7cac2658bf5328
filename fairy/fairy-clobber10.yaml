# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-clobber10
about: Clobber on a board of 10 by 10.

extends: fairy-clobber

setup: PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP w - - 0 1
