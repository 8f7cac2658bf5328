format: 1
name: Trial
extends: chess
actions:
  shoot:
    choose:
      origin: our rook
      target: their men attacked-by origin
    do: take target
