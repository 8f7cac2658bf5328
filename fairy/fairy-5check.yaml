# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-5check
about: Five-check.

extends: fairy-3check

use:
  - check-count:
      checks: 5

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1
