format: 1
name: Trial
extends: chess
rules:
  trial:
    when: mover is pawn
    forbid: capture
