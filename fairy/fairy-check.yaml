format: 1
name: Check, as in Fairy-Stockfish
about: Check for a game in which either side, or both, may have no king. `kings` is ours.

params:
  kings: nothing

use:
  - check

define:
  royals: fairy-check.kings
  lost-king(side): false

rules:
  king-missing: remove
