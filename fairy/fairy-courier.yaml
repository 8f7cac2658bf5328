# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-courier
about: Courier chess.

extends: fairy-chess

use:
  - queen: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove
  - ferz
  - alfil
  - wazir
  - guard
  - fairy-single-step
  - extinction:
      kinds: >
        pawn plus knight plus bishop plus rook plus ferz plus alfil plus wazir plus guard plus king
      together: true
      left: 1
      opponent-needs: 2 + (if us = turn then 1 else 0)
  - promotion:
      kinds: [ferz]

setup: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1

pieces:
  alfil:
    letter: E
  guard:
    letter: M

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  extinct:
    says: A side that is down to 1 of its vital men loses.
