# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-raazuvaa
about: Raazuvaa.

extends: fairy-nocastle

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - fairy-single-step
