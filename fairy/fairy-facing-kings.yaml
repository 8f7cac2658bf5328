format: 1
name: Facing kings, as in Fairy-Stockfish
about: No move, unless it is `excused`, may leave the kings on one file or rank with no man between them.

params:
  excused: false

define:
  faces-their-king(square): >
    square and their king in same-file(square) plus same-rank(square)
    and no men in (square between their king)

rules:
  facing-kings:
    forbid: after(faces-their-king(our king)) and not excused
    says: The kings may not face each other along an open file or rank.
