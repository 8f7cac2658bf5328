format: 1
name: Pawn drops, as in Fairy-Stockfish
about: No pawn may be dropped on the squares `barred`.

params:
  barred: rank-1 plus last-rank

use:
  - fairy-drops

rules:
  no-pawn-drop:
    forbid: piece is pawn and target in barred
    says: A pawn may not be dropped on the squares that are barred to pawns.
