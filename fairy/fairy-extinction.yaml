# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-extinction
about: Extinction chess.

extends: fairy-chess

use:
  - king: remove
  - guard
  - extinction:
      kinds: pawn plus knight plus bishop plus rook plus queen plus guard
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
  extinct:
    says: A side that has lost all its men of one vital kind loses.
