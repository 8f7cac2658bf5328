format: 1
name: Trial
extends: chess
board:
  files: 10
  ranks: 10
