format: 1
name: Trial
extends: chess
pieces:
  knight:
    move: NW
