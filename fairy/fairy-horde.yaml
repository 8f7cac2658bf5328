# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-horde
about: Horde.

extends: fairy-chess

use:
  - fairy-double-step:
      squares: if us = white then rank-1 plus rank-2 else rank-2
  - extinction:
      kinds: pawn plus knight plus bishop plus rook plus queen plus king
      together: true
  - fairy-en-passant:
      region: rank-6

setup: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1

ends:
  extinct:
    says: A side that has lost all its men loses.
