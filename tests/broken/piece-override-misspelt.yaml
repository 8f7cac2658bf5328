format: 1
name: Broken
extends: chess

pieces:
  knigth:
    moves: NN
