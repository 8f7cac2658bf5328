format: 1
name: Trial
extends: chess
ends:
  mine:
    when: our king in rank-1
    winner: us
