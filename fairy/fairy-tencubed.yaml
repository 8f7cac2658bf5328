# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-tencubed
about: TenCubed chess.

extends: fairy-chess

use:
  - castling: remove
  - fairy-castling: remove
  - archbishop
  - chancellor
  - fairy-double-step:
      squares: rank-3
  - promotion:
      kinds: [queen, archbishop, chancellor]

setup: 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1

pieces:
  chancellor:
    letter: M
  piece-c:
    letter: C
    moves: WDA
  piece-w:
    letter: W
    moves: FC
