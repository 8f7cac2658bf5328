# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-opulent
about: Opulent chess.

extends: fairy-grand

use:
  - knight: remove
  - promotion:
      kinds: [bishop, rook, queen, archbishop, chancellor, piece-n, piece-w, piece-l]
  - fairy-promotion-limit:
      most:
        knight: remove
        piece-n: 2
        piece-w: 2
        piece-l: 2
  - fairy-dead-ends:
      squares:
        piece-n: anywhere where no leap-from(it; WN)
        piece-w: anywhere where no leap-from(it; FC)
        piece-l: anywhere where no leap-from(it; FDH)

setup: rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1

pieces:
  piece-n:
    letter: N
    moves: WN
  piece-w:
    letter: W
    moves: FC
  piece-l:
    letter: L
    moves: FDH
