format: 1
name: Trial
extends: chess
board:
  size: 10x8
