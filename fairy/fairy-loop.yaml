# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-loop
about: Loop chess.

extends: fairy-crazyhouse

use:
  - fairy-promoted-pawns: remove
  - captures-to-hand:
      held-as: victim
