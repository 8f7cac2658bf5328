format: 1
name: Trial
extends: chess
rules:
  trial-1:
    forbid: rank(target) is 4
  trial-2:
    forbid: turn is white
  trial-3:
    forbid: mover is white
