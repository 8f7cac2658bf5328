format: 1
name: Duck Chess
about: >
  Chess with a duck that belongs to nobody. After each move, its player must put the duck on another
  empty square, where it blocks the way and cannot be taken. There is no check: take the king to
  win. A turn is written as the move and the duck's square: `e4,d5`, or `e2e4,e4d5` in UCI form.
inventor: Tim Paulden
rulings:
  - The duck starts off the board, and is first placed after White's first move.
  - The move that takes the king places the duck too.
  - No position is dead, and a bare king may win on time, since one king can take the other.
  - Threefold repetition, with the duck on the same square, and the fifty-move rule draw.

extends: chess

use:
  - king-capture

pieces:
  duck:
    letter: '*'
    picture: duck
    neutral: true
    says: Blocks its square, and cannot be taken. A knight may leap over it.

state:
  # The pawn that a FEN's en passant square points to. The duck may sit where it came from.
  passer:
    plain: their pawn in rank-5 in behind(passed) where no (men except duck) in ahead(ahead(it))

rules:
  move-the-duck:
    choose:
      perch: after(empty)
    do: remove duck; place duck on perch
    uci: '...,{target}{perch}'
    san: '...,{perch}'
    says: After your move, you must put the duck on another empty square.
  one-duck:
    impossible: count(men in duck) > 1
    says: There is only one duck.

ends:
  no-move:
    winner: turn
    says: A side that has no move wins.

examples:
  - says: Each of the twenty first moves leaves 32 squares for the duck.
    perft: [640]
  - says: The duck blocks a pawn, and must move on.
    play: e4,e6
    legal: ['d5,e5', 'Nf6,g8']
    illegal: ['e6,a3', 'e5,a3', 'd5,e6']
  - says: It cannot be taken.
    play: e4,a3 a6,d5
    illegal: ['exd5,a3']
  - says: A king may castle out of, through and into attack.
    fen: k3rrr1/8/8/*7/8/8/8/4K2R w K - 0 1
    legal: ['O-O,e1']
  - says: But not through the duck.
    fen: k7/8/8/8/8/8/8/4K*1R w K - 0 1
    illegal:
      'O-O,a1': clear-way
  - says: En passant, with the duck on the square that the pawn left.
    fen: k7/8/8/8/3pP3/8/4*3/K7 b - e3 0 1
    legal: ['dxe3,e4']
  - says: Taking the king wins, even with bare kings.
    fen: 8/8/8/*7/8/2k5/8/K7 w - - 0 1
    play: Kb2,a1 Kxb2,h8
    result: 0-1
    by: king-taken
  - says: Bare kings play on.
    fen: 7k/8/8/8/8/8/8/K7 w - - 0 1
    result: none
  - says: A side with no move wins.
    fen: 7k/8/8/8/8/p1p5/P*P5/KB6 w - - 0 1
    result: 1-0
    by: no-move
  - says: A bare king wins on time.
    fen: 7k/8/8/*7/8/8/8/KR6 w - - 0 1
    out-of-time: white
    result: 0-1
