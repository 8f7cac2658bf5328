# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chaturanga
about: Chaturanga.

extends: fairy-shatranj

use:
  - extinction: remove

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
