format: 1
name: Trial
extends: chess
pieces:
  archer:
    letter: A
    moves: WD
