# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-karouk
about: Kar Ouk.

extends: fairy-cambodian

use:
  - check-count:
      checks: 1

setup: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde -  0 1

state:
  checks-to-give:
    plain: 1

rules:
  count-check:
    ahead-of: rook-in-line
