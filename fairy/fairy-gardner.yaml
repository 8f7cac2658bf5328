# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-gardner
about: Gardner's minichess.

extends: fairy-chess

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - castling: remove
  - fairy-castling: remove

setup: rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1

pieces:
  pawn:
    diagram: remove
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.

rules:
  promotion:
    ahead-of: keep-count
