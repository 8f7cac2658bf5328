# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-giveaway
about: Giveaway.

extends: fairy-chess

use:
  - king: remove
  - guard
  - forced-captures
  - extinction:
      kinds: pawn plus knight plus bishop plus rook plus queen plus guard
      together: true
  - fairy-check:
      kings: nothing
  - promotion:
      kinds: [knight, bishop, rook, queen, guard]
  - castling:
      kings: guard

pieces:
  guard:
    letter: K

ends:
  stalemate:
    winner: them
    says: A side that has no legal move wins.
  extinct:
    winner: extinct-side
    says: A side that has lost all its men wins.
