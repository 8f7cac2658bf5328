# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-fischerandom
about: Chess960.

extends: fairy-chess

use:
  - fairy-castling:
      written-to-partner: true
