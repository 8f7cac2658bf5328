# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-janus
about: Janus chess.

extends: fairy-chess

use:
  - archbishop
  - promotion:
      kinds: [knight, bishop, rook, queen, archbishop]
  - fairy-castling:
      kingside-file: 9
      queenside-file: 2

setup: rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1

pieces:
  archbishop:
    letter: J
