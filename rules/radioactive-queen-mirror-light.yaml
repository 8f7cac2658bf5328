format: 1
name: Light Mirror Radioactive Queen Chess
about: Mirror Radioactive Queen Chess with one light piece each, a bishop or a knight.
inventor: Lev Grigoriev
rulings:
  - >
    A side's first turn drops its Superpiece. Its second drops a bishop or a knight, as it chooses,
    on an empty square of its first rank, and the other is put away.
  - A side's pawns may also promote to the kind that it chose, even after that piece is lost.
  - In a plain FEN, a side with neither in hand has chosen what it has on the board, if anything.
  - The rulings of Mirror Radioactive Queen Chess hold here too.

extends: radioactive-queen-mirror

setup: r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R[SBNsbn] w KQkq - 0 1

use:
  promotion:
    kinds: inherited plus our chosen-piece

define:
  light-piece: bishop plus knight

state:
  chosen-piece:
    per: side
    start: no-kind
    plain: if light-piece in our hand then no-kind else kind(our light-piece)
    says: The kind of light piece that the side has chosen.

rules:
  promotion:
    says: A pawn that reaches the last rank becomes a rook, a Doubler or its side's light piece.
  superpiece-first:
    forbid: piece is light-piece and superpiece in our hand
    says: You must drop your Superpiece before your light piece.
  choose-light-piece:
    when: piece is light-piece
    do: set our chosen-piece to piece; draw light-piece in our hand except piece from our hand
    says: When you drop your bishop or your knight, the other is put away.

examples:
  - says: The Superpiece comes first.
    only: [S@b1, S@c1, S@d1, S@f1, S@g1]
    illegal:
      N@b1: superpiece-first
  - says: The second turn drops a bishop or a knight.
    play: S@d1 S@d8
    only: [B@b1, B@c1, B@f1, B@g1, N@b1, N@c1, N@f1, N@g1]
  - says: The other is put away.
    play: S@d1 S@d8 N@b1
    board: r2sk2r/pppppppp/8/8/8/8/PPPPPPPP/RN1SK2R[bn]
  - says: Pawns may promote to the chosen kind, even after the piece is lost.
    fen: 1r5k/P7/8/8/8/8/4K3/5S2[BN] w - - 0 1
    play: N@b1 Kg8 Ke3 Rxb1
    legal: [a8=N, a8=R, a8=D]
    illegal: [a8=B]
  - says: In a plain FEN, a side has chosen the kind that it has on the board.
    fen: 7k/P7/8/8/8/8/8/1B2K3[] w - - 0 1
    legal: [a8=B]
    illegal: [a8=N]
