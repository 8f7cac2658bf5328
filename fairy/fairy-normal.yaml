# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-normal
about: Orthodox chess.

extends: fairy-chess
