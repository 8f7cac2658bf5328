format: 1
name: Trial
extends: chess
use:
  stalemate: remove
rules:
  castling: remove
  fifty-moves: remove
