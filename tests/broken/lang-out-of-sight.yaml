format: 1
name: Broken
extends: chess

ends:
  arrival:
    when: target in last-rank
    winner: us
