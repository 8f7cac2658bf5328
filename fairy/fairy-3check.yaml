# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-3check
about: Three-check.

extends: fairy-chess

use:
  - check-count

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1

state:
  checks-to-give:
    plain: 1
