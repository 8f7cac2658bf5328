format: 1
name: Four in a Row
about: Discs fall to the foot of their file, and four in a line win. It is sold as Connect Four.
inventor: Howard Wexler and Ned Strongin

setup: 7/7/7/7/7/7 w

pieces:
  disc:
    letter: D
    picture: stone
    says: Stays where it falls.

define:
  # Gravity pulls toward White's end, whoever is moving.
  supported: (rank-1 plus ahead(men)) of white
  # Three more of ours follow on from this disc, in one of the four directions of a line.
  starts-four(each first): >
    count(run-from(first; rW; our men)) >= 3 or count(run-from(first; fW; our men)) >= 3
    or count(run-from(first; flF; our men)) >= 3 or count(run-from(first; frF; our men)) >= 3

actions:
  put:
    choose:
      target: empty in supported
    do: place disc on target
    uci: '{target:file}'
    says: Choose a file, and your disc falls to its lowest empty square.

ends:
  four:
    when: starts-four(our men)
    winner: us
    says: Four of your discs in a line win.
  full-board:
    when: no empty
    winner: nobody
    says: A full board is a draw.

examples:
  - says: Discs pile up.
    play: d d e
    board: 7/7/7/7/3d3/3DD2
  - says: A full file takes no more.
    play: a a a a a a
    only: [b, c, d, e, f, g]
  - says: A gap breaks a line.
    play: a a b b d d e e
    result: none
  - says: Filling the gap wins.
    play: a a b b d d e e c
    result: 1-0
    by: four
  - says: A diagonal wins too.
    play: g a b b c c d c d d g d
    result: 0-1
  - says: The last disc makes no line.
    fen: 1dDdDdD/dDdDdDd/dDdDdDd/DdDdDdD/DdDdDdD/dDdDdDd w
    play: a
    result: 1/2-1/2
    by: full-board
