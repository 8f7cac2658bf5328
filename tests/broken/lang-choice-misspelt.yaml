format: 1
name: Broken
extends: chess

actions:
  plant:
    choose:
      taregt: e4 in empty
    do: place pawn on target
    uci: plant
