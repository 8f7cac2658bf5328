format: 1
name: Trial
extends: chess
setup: |
  rnbqkbnr
  pppppppp
  8
  8
  8
  8
  PPPPPPPP
  RNBQKBNR
