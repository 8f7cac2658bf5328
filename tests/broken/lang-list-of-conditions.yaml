format: 1
name: Trial
extends: chess
rules:
  trial-1:
    forbid: [mover is pawn, capture]
