format: 1
name: Trial
extends: chess
examples:
  - perft: [20, 401]
  - play: e4 e5 Ke3
    result: none
  - fen: 7k/8/8/8/8/8/r7/7K w - - 0 1
    only: []
