format: 1
name: Trial
extends: chess
examples:
  - play: e4 e5
    illegal: [Nf3]
