format: 1
name: Trial
extends: chess
rules:
  quiet:
    forbid: [distance(origin, target) > 2]
