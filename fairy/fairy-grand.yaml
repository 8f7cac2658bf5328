# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-grand
about: Grand chess.

extends: fairy-chess

use:
  - castling: remove
  - fairy-castling: remove
  - archbishop
  - chancellor
  - fairy-promotion-limit:
      most:
        knight: 2
        bishop: 2
        rook: 2
        queen: 1
        archbishop: 1
        chancellor: 1
  - fairy-double-step:
      squares: rank-3
  - fairy-dead-ends:
      squares:
        pawn: last-rank
      moves: ordinary and not promotion
  - promotion:
      zone: rank-8 plus rank-9 plus last-rank
      kinds: [knight, bishop, rook, queen, archbishop, chancellor]

setup: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1

rules:
  promotion:
    optional: true
  promotion-limit:
    forbid: promotion and at-limit(new)
    says: A pawn may not become a piece of which its side has the most allowed.
