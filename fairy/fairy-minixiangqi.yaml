# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-minixiangqi
about: Minixiangqi.

extends: fairy-defaults

use:
  - rook
  - cannon
  - soldier
  - horse
  - king
  - confinement:
      regions:
        king: own(area(c1; e3))
  - fairy-facing-kings
  - perpetual-check
  - fairy-check:
      kings: our king

setup: rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1

pieces:
  soldier:
    diagram: remove
    moves:
      sidestep:
        from: anywhere
    says: Steps one square forward or sideways.
  horse:
    letter: N
  king:
    diagram: remove
    moves: W
    says: The royal piece.

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  fifty-moves:
    ahead-of: perpetual-check
