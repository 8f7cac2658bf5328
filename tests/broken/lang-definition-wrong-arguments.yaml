format: 1
name: Broken
extends: chess

define:
  in-check: attacked(our king)
