format: 1
name: Trial
extends: chess
rules:
  trial-1:
    forbid: target next to their king
  trial-2:
    forbid: target attacked by their men
  trial-3:
    forbid: target in last rank
