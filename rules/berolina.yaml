format: 1
name: Berolina Chess
about: >
  Chess in which pawns move diagonally and capture straight ahead. A double step is diagonal too,
  and may be taken en passant on the square that it crossed. If two pawns could have crossed a FEN's
  en passant square, the one nearer the a-file is meant, unless the FEN ends as in `passer=e4`.
inventor: Edmund Nebermann

extends: chess

pieces:
  pawn:
    moves:
      step: fmFfcW
      double-step:
        betza: fmnA
    says: Steps diagonally forward, or twice from its second rank, and captures straight ahead.

state:
  # The pawn that a FEN's en passant square points to: the square it came from must be empty.
  passer:
    plain: (their pawn in rank-5 next-to (empty in passed in rank-6) except same-file(passed)
      where (it toward passed by 2) in empty) with-least file(it)

examples:
  - says: The opening position.
    perft: [30, 900, 28328]
  - says: A pawn moves diagonally, and captures straight ahead.
    fen: 7k/8/8/8/8/2pp4/3P4/7K w - - 0 1
    only: [d2d3, d2e3, d2f4, Kg1, Kg2, Kh2]
  - says: En passant.
    fen: 7k/8/8/8/3p4/8/2P5/7K w - - 0 1
    play: c2e4 d4d3
    board: 7k/8/8/8/8/3p4/8/7K
  - says: The same from a FEN. The pawn on c4 cannot have come from e2.
    fen: 7k/8/8/8/2PpP3/8/4P3/7K b - d3 0 1
    play: d4d3
    board: 7k/8/8/8/2P5/3p4/4P3/7K
  - says: Either pawn could have crossed d3, so the one nearer the a-file is meant.
    fen: 7k/8/8/8/2PpP3/8/8/7K b - d3 0 1
    play: d4d3
    board: 7k/8/8/8/4P3/3p4/8/7K
  - says: The FEN names the other.
    fen: 7k/8/8/8/2PpP3/8/8/7K b - d3 0 1 passer=e4
    play: d4d3
    board: 7k/8/8/8/2P5/3p4/8/7K
