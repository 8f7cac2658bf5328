format: 1
name: Trial
extends: chess
pieces:
  knight:
    moves: NW
    moves: NF
