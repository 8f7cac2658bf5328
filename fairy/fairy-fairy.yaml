# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-fairy
about: Chess with five more kinds of piece, which the set-up does not use.

extends: fairy-chess

use:
  - ferz
  - silver-general
  - archbishop
  - chancellor
  - guard

pieces:
  guard:
    letter: M
