format: 1
name: Trial
extends: chess
pieces:
  queen:
    moves: rook + knight
