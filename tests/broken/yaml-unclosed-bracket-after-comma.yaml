format: 1
name: Trial
extends: chess
examples:
  - legal: [e4, d4,
  - play: e4
