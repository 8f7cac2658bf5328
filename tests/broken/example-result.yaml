format: 1
name: Trial
extends: chess
examples:
  - play: f3 e5 g4 Qh4
    result: 1-0
