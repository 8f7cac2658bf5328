format: 1
name: Broken
extends: chess

pieces:
  kangaroo:
    letter: K
    moves: D
