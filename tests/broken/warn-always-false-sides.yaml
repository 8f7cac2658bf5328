format: 1
name: Trial
extends: chess
ends:
  mine:
    when: our queen in their men
    winner: us
