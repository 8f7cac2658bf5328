format: 1
name: Trial
extends: chess
peices:
  knight:
    moves: NW
