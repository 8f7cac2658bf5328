format: 1
name: Broken

use:
  - king
  - pawn
  - promotion

setup: 4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w
