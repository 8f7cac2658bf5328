format: 1
name: Trial
extends: chess
rules:
  mine:
    forbid: mover is pawn and mover is knight
