# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-placement
about: Placement chess.

extends: fairy-chess

use:
  - fairy-dropped-castling
  - drops:
      onto: rank-1
  - fairy-bishop-drops

setup: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

rules:
  drop-zone:
    says: A man may be dropped only in his side's drop region.
  no-pawn-on-first-rank:
    forbid: piece is pawn and target in rank-1
    says: A pawn may not be dropped on the first rank.
  no-pawn-in-zone:
    forbid: piece is pawn and target in last-rank
    says: A pawn may not be dropped in the promotion zone.
  must-drop:
    prefer: drop
    says: If you can drop a man, you must.
  king-moved:
    ahead-of: keep-count
  partner-dropped:
    ahead-of: king-moved
  king-dropped:
    ahead-of: partner-dropped
