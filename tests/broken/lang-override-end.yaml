format: 1
name: Broken
extends: chess

ends:
  stalmate:
    when: stuck
    winner: other(turn)
