format: 1
name: Trial
extends: chess
ends:
  mine:
    when: our men in rank-3 plus rank-4
    winner: us
