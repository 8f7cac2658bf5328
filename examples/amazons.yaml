format: 1
name: Amazons
about: Move an amazon, then shoot an arrow that blocks a square for good. The last to move wins.
inventor: Walter Zamkauskas

setup: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w

pieces:
  amazon:
    letter: Q
    picture: queen
    moves: mQ
    says: Moves as a queen, but never captures.
  arrow:
    letter: X
    picture: flame
    neutral: true
    says: Blocks its square.

rules:
  shoot:
    choose:
      # The empty squares in line with her, which include the one that she has left.
      spot: run-from(target; K; after(empty))
    do: place arrow on spot
    says: After moving, the amazon shoots an arrow, which flies as a queen moves.

ends:
  walled-in:
    when: stuck
    winner: us
    says: A side that cannot move loses.

examples:
  - says: White has 2,176 first moves.
    perft: [2176]
  - says: She may shoot back through the square that she left, but not past another amazon.
    legal: ['d1d4,d1', 'd1e1,a1']
    illegal: ['d1e1,h1']
  - says: The last arrow shuts Black in.
    fen: qX8/X9/10/10/10/10/10/10/10/Q9 w
    play: a1b1,b9
    result: 1-0
    by: walled-in
