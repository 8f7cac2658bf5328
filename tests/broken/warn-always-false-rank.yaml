format: 1
name: Trial
extends: chess
rules:
  mine:
    forbid: capture and rank(target) > 8
