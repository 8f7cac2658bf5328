format: 1
name: Broken
extends: chess

state:
  unmoved: remove
