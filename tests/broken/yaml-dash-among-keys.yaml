format: 1
name: Trial
extends: chess
pieces:
  knight:
    letter: N
    - moves: NW
