format: 1
name: Hex
about: >
  Join your two edges with a chain of stones: White the first and last ranks, Black the first and
  last files. Each square stands for a hexagon, which touches six others.
inventor: Piet Hein
rulings:
  - The board is seven by seven, and the second player may not swap sides.

setup: 7/7/7/7/7/7/7 w

pieces:
  stone:
    letter: S
    picture: stone
    says: Never moves.

define:
  # A hexagon touches four squares side by side, and two along one diagonal.
  chain-from(edge): connected-to(edge; WflFbrF; our stone)
  edges-joined: >
    if us = white then chain-from(rank-1) in last-rank else chain-from(file-a) in file-g

actions:
  put:
    choose:
      target: empty
    do: place stone on target
    uci: '{target}'
    says: Place a stone on any empty square.

ends:
  joined:
    when: edges-joined
    winner: us
    says: Join your two edges with a chain of your stones, and you win.

examples:
  - says: The diagonal that rises to the left is a chain.
    play: g1 a1 f2 a2 e3 a3 d4 a4 c5 a5 b6 a6 a7
    result: 1-0
    by: joined
  - says: The other diagonal is not.
    play: a1 a2 b2 a3 c3 a4 d4 a5 e5 a6 f6 a7 g7
    result: none
  - says: Black joins the files, and a chain may turn back on its way.
    fen: 7/2ssss1/2s4/2ss3/3s3/ssss3/SSSSSSS b
    play: g6
    result: 0-1
