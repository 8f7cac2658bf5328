# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-gothic
about: Gothic chess.

extends: fairy-capablanca

setup: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1
