format: 1
name: Trial
extends: chess
rules:
  mine:
    moves-as: mover plus king
