# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-losers
about: Losers.

extends: fairy-chess

use:
  - forced-captures
  - extinction:
      kinds: pawn plus knight plus bishop plus rook plus queen plus king
      together: true
      left: 1

ends:
  checkmate:
    winner: them
    says: A side that is in check and has no legal move wins.
  stalemate:
    winner: them
    says: A side that has no legal move wins.
  extinct:
    winner: extinct-side
    says: A side that is down to 1 of its vital men wins.
