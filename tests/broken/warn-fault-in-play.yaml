format: 1
name: Trial
extends: chess
pools:
  hand:
    holds: ours
rules:
  mine:
    do: add our men to our hand
