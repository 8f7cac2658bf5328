format: 1
name: Trial
extends: chess
pieces:
  knight:
    name: Horse
