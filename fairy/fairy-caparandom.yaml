# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-caparandom
about: Capablanca Random chess.

extends: fairy-capablanca

use:
  - fairy-castling:
      written-to-partner: true
