format: 1
name: Trial
extends: chess
board:
  wraps: file
