format: 1
name: Hiring
extends: chess
actions:
  hire:
    choose:
      new: pawn plus knight
      target: empty in rank-2
    do: place new on target
