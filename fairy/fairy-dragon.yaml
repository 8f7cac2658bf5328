# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-dragon
about: Dragon chess.

extends: fairy-chess

use:
  - archbishop
  - fairy-drops:
      onto: rank-1
  - fairy-pawn-drops
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop]

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  archbishop:
    letter: D
