# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-raazuvaa
about: Raazuvaa.

extends: fairy-nocastle

use:
  - en-passant: remove
  - fairy-en-passant: remove

pieces:
  pawn:
    diagram: remove
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.

rules:
  promotion:
    ahead-of: keep-count
