format: 1
name: Broken
extends: chess

define:
  centre: [d4, d5, e4, e5]
