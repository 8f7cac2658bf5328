format: 1
name: Harem Chess
about: >
  Chess in which the queen is royal too: she may not be left in danger, and a side that cannot
  save her loses. It is the first step toward Kiss the Queen.
inventor: Vassily Ivanchuk
rulings:
  - Castling is as in chess, and is not allowed while the queen is in danger.
  - No position is drawn for lack of material.
  - Threefold repetition and the fifty-move rule draw without a claim.

extends: chess

use:
  promotion:
    kinds: [rook, bishop, knight]

define:
  # A queen is in danger if an enemy man other than the king attacks her. The enemy king endangers
  # her only if he stands next to her and could take her without then being attacked himself.
  in-danger(side): (their men except king attacking our queen or king-could-take(our queen)) of side
  king-could-take(each her): >
    their king next-to her where supposing move it to her then not attacked(her)

rules:
  promotion:
    says: A pawn that reaches the last rank becomes a rook, a bishop or a knight, never a queen.
  queen-never-taken:
    forbid: victim is queen
    says: A queen is never captured.
  queen-first:
    forbid: castle and in-danger(us)
    says: You may not castle while your queen is in danger.
  queen-safety:
    forbid: after(in-danger(us))
    says: >
      You may not leave your queen in danger, even to give mate. She is in danger when attacked, but
      from the enemy king only if he could take her safely.

ends:
  harem-mate:
    when: stuck and in-danger(them) and not in-check(them)
    winner: us
    says: A side that has no legal move while its queen is in danger loses.
  dead-position: remove

examples:
  - says: Rule 1. Pawns promote to rook, bishop or knight.
    fen: 8/P7/8/8/8/7p/5k1P/7K w - - 0 1
    only: [a8=R, a8=B, a8=N]
    illegal:
      a8=Q: promotion
  - says: Rule 2. White must save the queen.
    play: e4 c5 Nf3 d6 d4 cxd4 Qxd4 Nc6
    illegal:
      Nc3: queen-safety
  - says: Rule 2. A queen is never captured.
    fen: 1k1q4/8/8/8/8/8/8/3R2K1 w - - 0 1
    illegal:
      Rxd8: queen-never-taken
  - says: Rule 3. The king cannot take a guarded queen, so she may give mate beside him.
    play: e4 e5 Bc4 Nc6 Qf3 Bc5 Qxf7
    result: 1-0
    by: checkmate
  - says: Rule 3. An unguarded queen may not stand next to the enemy king.
    play: e4 e5 Qf3 Nc6
    illegal:
      Qxf7: queen-safety
  - says: Rule 4. Harem mate. Taking the knight would open the file between the queens.
    play: e4 e5 Nf3 f6 d4 exd4 Nxd4 Be7 Ne6
    result: 1-0
    by: harem-mate
    illegal: [dxe6, Bb4+]
  - says: Rule 4. Harem mate, as the d-pawn is pinned.
    play: e4 f6 Nf3 Nh6 Bb5 Nf7 Nd4 a6 Ne6
    result: 1-0
    by: harem-mate
  - says: Rule 3. A pinned man endangers the queen all the same.
    fen: 4k3/4n3/8/8/8/8/8/K2QR3 w - - 0 1
    illegal:
      Qd5: queen-safety
  - says: Rule 4. With no legal move and nothing attacked, it is stalemate.
    fen: 7k/8/6K1/8/8/8/8/5Q2 w - - 0 1
    play: Qf7
    result: 1/2-1/2
    by: stalemate
  - says: A fork of king and queen wins.
    fen: 1k5q/8/8/1n6/4Q3/8/4K3/8 b - - 0 1
    play: Nc3
    result: 0-1
  - says: Rule 5. No castling while the queen is in danger.
    fen: 4k3/8/8/r7/8/8/8/Q3K2R w K - 0 1
    illegal:
      O-O: queen-first
  - says: Rule 6. Bare kings play on.
    fen: 7k/8/8/8/8/8/8/K7 w - - 0 1
    result: none
