format: 1
name: Trial
extends: chess
use:
  castling: no
ends:
  stalemate: false
state:
  score: 0
