format: 1
name: Trial
extends: chess
use:
  promotion:
    kind: [rook]
