format: 1
name: Castling with dropped men, as in Fairy-Stockfish
about: A drop that brings the king and a partner to their usual squares gives them the right to castle.

use:
  - fairy-castling
  - drops

define:
  castling-corners: castling-square(1) plus castling-square(file-count)
  king-at-home: our castling.kings in castling-square(fairy-castling.king-file)

rules:
  king-dropped:
    when: piece is castling.kings and target in castling-square(fairy-castling.king-file)
    do: set unmoved(target plus (our castling.partners in castling-corners)) to true
    says: A king dropped on his square may castle with the rooks in the corners.
  partner-dropped:
    when: piece is castling.partners and target in castling-corners and king-at-home
    do: set unmoved(target plus king-at-home) to true
    says: A rook dropped in a corner may castle with a king who is on his square.
  king-moved:
    when: origin in unmoved and mover is castling.kings
    do: set unmoved(our castling.partners) to false
    says: When the king moves, his rooks lose the right to castle too.
