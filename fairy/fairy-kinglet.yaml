# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-kinglet
about: Kinglet.

extends: fairy-extinction

use:
  - promotion:
      kinds: [guard]
  - extinction:
      kinds: pawn
