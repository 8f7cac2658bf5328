# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-placement
about: Placement chess.

extends: fairy-chess

use:
  - fairy-dropped-castling
  - fairy-drops:
      onto: rank-1
  - fairy-pawn-drops
  - fairy-bishop-drops

setup: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

rules:
  must-drop:
    prefer: drop
    says: If you can drop a man, you must.
