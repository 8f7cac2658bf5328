format: 1
name: Trial
extends: chess
rules:
  mine:
    when: not mover is pawn or not mover is king
    do: remove their pawn next-to target
