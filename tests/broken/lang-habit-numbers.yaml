format: 1
name: Trial
extends: chess
rules:
  trial-1:
    forbid: count(our pawn) > 2.5
  trial-2:
    forbid: 1 < rank(target) < 4
