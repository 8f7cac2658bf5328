format: 1
name: Trial
extends: chess
setup: rnbqkbna/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNA w Qq - 0 1
pieces:
  archer:
    letter: A
    moves: bW
