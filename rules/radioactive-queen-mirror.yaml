format: 1
name: Mirror Radioactive Queen Chess
about: >
  Both sides have White's army and rules from Radioactive Queen Chess, each with its own countdown.
  Pawns promote to a rook or a Doubler.
inventor: Lev Grigoriev
rulings:
  - The first countdown to run out unspared decides the game.
  - A position where nobody can mate is a draw, unless a countdown runs out on the same move.
  - Whoever runs out of time loses.
  - The other rulings of Radioactive Queen Chess hold for both sides.

extends: radioactive-queen

setup: r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R[Ss] w KQkq - 0 1

pieces:
  doubler:
    letter: D
    picture: commoner
    moves: K
    says: Moves as a king, but is not royal.

use:
  promotion:
    kinds: [rook, doubler]
  clock:
    too-weak: false

define:
  radioactive: true

rules:
  promotion:
    says: A pawn that reaches the last rank becomes a rook or a Doubler.
  safe-way:
    says: Either side may castle out of or through check, so long as it ends up safe.

ends:
  dead-position:
    winner: nobody
    advisory: true
    ahead-of: remove
    says: The game is drawn when neither side has the men to give mate.
  flag-fall:
    says: A side that runs out of time loses.

examples:
  - says: Black too begins with a drop.
    play: S@d1
    only: [S@b8, S@c8, S@d8, S@f8, S@g8]
  - says: Black too castles with his Superpiece.
    play: S@d1 S@g8 a3 e8g8
    board: r3sk1r/pppppppp/8/8/8/P7/1PPPPPPP/R2SK2R
  - says: Black too may castle out of check.
    fen: 4k2r/8/8/8/8/8/8/K3R3[] b k - 0 1
    legal: [e8h8]
  - says: Pawns promote to a rook or a Doubler.
    fen: 7k/5K1p/7P/8/8/8/p7/8[] b - - 0 1
    only: [a1=R, a1=D]
  - says: The Doubler moves as a king, and may go where it is attacked.
    fen: 1r5k/8/8/8/8/7p/7P/D5rK[] w - - 0 1
    play: Kxg1 Kh7
    legal: [Da2, Db1, Db2]
    illegal: [Da3]
  - says: The first countdown to run out decides.
    fen: r5k1/8/8/s7/8/8/7K/S6R[] w - - 0 1
    play: Sxa5 Rxa5 Rb1 Ra6 Rb2 Ra7 Rb3 Ra8 Rb4 Ra7 Rb5
    result: 1-0
    by: countdown-over
  - says: A position where nobody can mate is a draw.
    fen: 7k/8/8/8/8/8/r7/K7[] w - - 0 1
    play: Kxa2
    result: 1/2-1/2
    by: dead-position
  - says: Whoever runs out of time loses, even against a bare king.
    fen: r3k3/8/8/8/8/8/8/4K3[] b - - 0 1
    out-of-time: black
    result: 1-0
    by: flag-fall
