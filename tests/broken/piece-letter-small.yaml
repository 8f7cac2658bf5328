format: 1
name: Broken
extends: chess

pieces:
  wizard:
    letter: w
    moves: FC
