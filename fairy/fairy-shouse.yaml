# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-shouse
about: Seirawan chess with drops.

extends: fairy-seirawan

use:
  - fairy-drops
  - fairy-promoted-pawns
  - captures-to-hand:
      held-as: if taken in promoted then their-pawn else victim
  - fairy-pawn-drops

pools:
  hand:
    says: The men that you have ready to drop.

state:
  gates:
    fen:
      file-letters: our men in it where rank(it) = fairy-gates.on-rank
    matters: our men

rules:
  no-gated-pawn:
    forbid: gated is pawn
    says: A pawn may not enter in that way.
  take-into-hand:
    ahead-of: gating
  mark-promoted:
    ahead-of: gating
