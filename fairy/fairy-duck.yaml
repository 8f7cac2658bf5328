# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-duck
about: Duck chess.

extends: fairy-chess

use:
  - king: remove
  - guard
  - walls:
      wandering: true
  - extinction:
      kinds: guard
  - fairy-check:
      kings: nothing
  - castling:
      kings: guard

pieces:
  guard:
    letter: K
  wall:
    picture: duck

rules:
  build-wall:
    says: After your move, you must put the duck on another empty square.

ends:
  stalemate:
    winner: them
    says: A side that has no legal move wins.
  extinct:
    says: A side that has lost all its men of one vital kind loses.
