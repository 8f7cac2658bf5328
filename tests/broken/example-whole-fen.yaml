format: 1
name: Trial
extends: chess
examples:
  - play: e4
    board: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
