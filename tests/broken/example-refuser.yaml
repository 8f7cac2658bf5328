format: 1
name: Trial
extends: chess
examples:
  - illegal:
      O-O: safe-way
