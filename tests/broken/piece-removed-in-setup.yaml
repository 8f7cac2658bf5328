format: 1
name: Broken
extends: chess

pieces:
  queen: remove
