# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-capahouse
about: Capablanca chess with drops.

extends: fairy-capablanca

use:
  - drops:
      onto: anywhere
  - fairy-promoted-pawns
  - captures-to-hand:
      held-as: if taken in promoted then their-pawn else victim

setup: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1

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
  take-into-hand:
    ahead-of: keep-count
  mark-promoted:
    ahead-of: take-into-hand
