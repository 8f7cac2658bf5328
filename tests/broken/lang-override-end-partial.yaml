format: 1
name: Broken
extends: chess

ends:
  stalmate:
    winner: other(turn)
