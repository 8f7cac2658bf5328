# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-pocketknight
about: Pocket Knight.

extends: fairy-chess

use:
  - drops:
      onto: anywhere

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1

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
