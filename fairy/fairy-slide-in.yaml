format: 1
name: Sliding in
about: >
  Where Fairy-Stockfish lets a man stop who slides in from an edge, as White sees it. From the left
  or the bottom he stops at the first man in his way. From the top or the right, the engine lets him
  pass through men, to the furthest empty square.

define:
  foot-of-file(each top): (empty in same-file(top)) with-least rank(it)
  start-of-rank(each side-square): (empty in same-rank(side-square)) with-least file(it)
  slide-stops:
    - connected-to(file-a; sW; empty) except shift(empty; -1; 0)
    - connected-to(rank-1; vW; empty) except behind(empty)
    - foot-of-file(empty in last-rank)
    - start-of-rank(empty where file(it) = file-count)
