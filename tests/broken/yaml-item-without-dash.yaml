format: 1
name: Trial
extends: chess
examples:
  - play: e4
  legal: [e5]
