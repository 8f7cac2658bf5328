format: 1
name: Outriders
about: Chess on ten files, with a piece that no GUI knows.
extends: chess

pieces:
  outrider:
    letter: O
    moves: WC

setup: rnobqkbonr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNOBQKBONR w KQkq - 0 1
