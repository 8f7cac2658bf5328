# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-omicron
about: Omicron chess.

extends: fairy-chess

use:
  - fairy-double-step:
      squares: rank-3
  - promotion:
      zone: rank-9 plus last-rank
      kinds: [knight, bishop, rook, queen, piece-c, piece-w]
  - fairy-castling:
      on-rank: 2
      kingside-file: 9
      queenside-file: 5

setup: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1

pieces:
  piece-c:
    letter: C
    moves: WDA
  piece-w:
    letter: W
    moves: FC
