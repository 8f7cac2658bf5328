format: 1
name: Trial
extends: chess
rules:
  trial-1:
    do: give their pawn attacked-by target to us
