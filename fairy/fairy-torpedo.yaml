# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-torpedo
about: Torpedo chess.

extends: fairy-chess

use:
  - fairy-double-step:
      squares: anywhere
