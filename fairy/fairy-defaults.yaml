# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-defaults
about: 'What a variant with no parent starts from: the rules of chess, with no pieces.'

use:
  - fairy-check
  - draws:
      progress: capture or (target and no origin)

setup: 8/8/8/8/8/8/8/8 w - - 0 1
