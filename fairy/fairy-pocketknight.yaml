# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-pocketknight
about: Pocket Knight.

extends: fairy-chess

use:
  - fairy-drops
  - fairy-pawn-drops

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1

pools:
  hand:
    says: The men that you have ready to drop.
