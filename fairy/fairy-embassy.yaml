# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-embassy
about: Embassy chess.

extends: fairy-capablanca

use:
  - fairy-castling:
      kingside-file: 8
      queenside-file: 2

setup: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
