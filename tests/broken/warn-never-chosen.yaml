format: 1
name: Trial
extends: chess
actions:
  teleport:
    do: move origin to target
