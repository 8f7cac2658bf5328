format: 1
name: Pawn moves in SAN
about: A pawn's move is written without its letter, as in chess.

actions:
  ordinary:
    san: '{mover is pawn ? {capture ? {origin:file}} | {mover}}{origin:needed}{capture ? x}{target:stops}'
