# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-shako
about: Shako.

extends: fairy-chess

use:
  - modern-elephant
  - cannon
  - fairy-double-step:
      squares: rank-3
  - promotion:
      kinds: [knight, bishop, rook, queen, modern-elephant, cannon]
  - fairy-castling:
      on-rank: 2
      kingside-file: 8
      queenside-file: 4
      first-partner-file: 2
      last-partner-file: 9

setup: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
