format: 1
name: Broken
extends: chess

pieces:
  knight:
    moves: KisO2
