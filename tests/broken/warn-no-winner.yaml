format: 1
name: Trial
extends: chess
pieces:
  king: remove
  steed:
    letter: S
    moves: N
setup: rnbqsbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQSBNR w - - 0 1
