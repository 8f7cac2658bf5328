format: 1
name: Broken
extends: chess

notation:
  spoken:
    reads: 'to (a-h][1-8])'
    as: $1
