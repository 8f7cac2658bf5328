format: 1
name: Broken
extends: chess

define:
  royals: 3
