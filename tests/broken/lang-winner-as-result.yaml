format: 1
name: Trial
extends: chess
ends:
  centre:
    when: our king in e4
    winner: draw
  corner:
    when: our king in h8
    winner: 1-0
