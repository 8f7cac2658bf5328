format: 1
name: Broken
extends: chess

notation:
  long-castle:
    reads: '(long castle'
    as: O-O-O
