format: 1
name: Trial
extends: chess
about: 'A trial
pieces:
  knight:
    moves: NW
