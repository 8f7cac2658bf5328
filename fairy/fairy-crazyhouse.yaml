# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-crazyhouse
about: Crazyhouse.

extends: fairy-chess

use:
  - fairy-drops
  - fairy-promoted-pawns
  - captures-to-hand:
      held-as: if taken in promoted then their-pawn else victim
  - fairy-pawn-drops

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1

pools:
  hand:
    says: The men that you have ready to drop.
