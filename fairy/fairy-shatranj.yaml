# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-shatranj
about: Shatranj.

extends: fairy-chess

use:
  - bishop: remove
  - queen: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove
  - ferz
  - alfil
  - fairy-single-step
  - extinction:
      kinds: pawn plus knight plus rook plus ferz plus alfil plus king
      together: true
      left: 1
      opponent-needs: 2 + (if us = turn then 1 else 0)
  - promotion:
      kinds: [ferz]
  - draws:
      moves: 70

setup: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1

pieces:
  ferz:
    letter: Q
  alfil:
    letter: B

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  extinct:
    says: A side that is down to 1 of its vital men loses.
  fifty-moves:
    says: After 70 moves by each side with no progress, the game is drawn.
