# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-capahouse
about: Capablanca chess with drops.

extends: fairy-capablanca

use:
  - fairy-drops
  - fairy-promoted-pawns
  - captures-to-hand:
      held-as: if taken in promoted then their-pawn else victim
  - fairy-pawn-drops

setup: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1

pools:
  hand:
    says: The men that you have ready to drop.
