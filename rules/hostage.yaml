format: 1
name: Hostage Chess
about: >
  Men never change colour. A captured man goes to his captor's prison; you free one of yours by
  handing over a hostage worth as much or more, and both come back as drops.
inventor: John Leslie
rulings:
  - A rook dropped on one of its side's two corners counts as unmoved.
  - The king must never have moved, if he is to castle.
  - No position is drawn for lack of material.
  - Threefold repetition and the fifty-move rule draw without a claim. A drop resets the count.

extends: chess

use:
  # 1, 2. Each player has a prison, for the enemy men that he has captured, and an airfield, for
  # men of his own that are ready to drop. A hostage frees a man of the same or lower value.
  hostage-exchange:
    fair: worth(piece) <= worth(hostage)
  # 5. A pawn promotes only to a piece of its own that the opponent holds.
  promotion:
    kinds: their prison except pawn

define:
  worth:
    pawn: 1
    knight: 2
    bishop: 2
    rook: 3
    queen: 4
  corners: rank-1 in (file-a plus file-h)

state:
  # An unmoved king may yet castle with a dropped rook, so he matters with no rook beside him.
  unmoved:
    matters: inherited plus our king

actions:
  # 2. A turn is an ordinary move, a drop or an exchange.
  drop:
    says: You may drop a man from your airfield on an empty square.
  exchange:
    says: >
      You may hand a man from your prison to the opponent's airfield, take a man of your own from
      the opponent's prison, and drop him at once.

rules:
  # 1.
  imprison:
    says: A captured man goes to the captor's prison.
  # 2.
  fair-exchange:
    says: >
      The man that you hand over must be worth at least as much as the man that you free. The order
      is queen, rook, bishop or knight, pawn.
  # 3.
  drop-zone:
    says: Pawns are not dropped on the first or last rank.
  # 4.
  fresh-rook:
    when: piece is rook and target in corners
    do: set unmoved(target) to true
    says: A rook dropped on one of its side's corners may castle.
  # 5.
  promotion:
    says: A pawn that reaches the last rank becomes a piece of its own that the opponent holds.
  change-places:
    when: promotion
    do: draw new from their prison; add pawn to their prison
    says: A pawn promotes by changing places with a piece of its own in the opponent's prison.
  # 6, 7. Check is judged after the whole turn, so a move may wake a pawn or put it to sleep.
  asleep:
    unable: mover is pawn and origin in rank-7 and no promotion.kinds
    says: >
      While the opponent's prison holds no piece to change places with, a pawn on its seventh rank
      does not move, capture or give check.

ends:
  # 8.
  dead-position: remove

examples:
  - says: Rule 1. Captured men go to prison.
    play: e4 d5 exd5 Qxd5
    board: rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[#Pp]
  - says: Rule 2. An exchange frees a man at once, and the hostage waits on an airfield.
    play: e4 d5 exd5 Qxd5 (P)P*e4
    board: rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p#]
    legal: [P*e6, '*e6', P@e6]
  - says: A pawn need not be named, and the rescued man may be named twice.
    play: e4 d5 exd5 Qxd5
    legal: [(P)*e4, (P-P)*g4, (P)P@e4]
  - says: Rule 2. A rook buys a knight but not a queen. The records' spellings are read too.
    fen: 4k3/8/8/8/8/8/8/4K3[#QNr] w - - 0 1
    legal: [(R)N*c7+, (R)N@c7, (R-N)N*c7]
    illegal:
      (R)Q*d4: fair-exchange
  - says: Rule 3. Pawns are not dropped on rank 1 or 8, and may step twice from the second.
    fen: 4k3/8/8/8/8/8/8/4K3[PP] w - - 0 1
    play: P*a2 Kd8
    legal: [a4]
    illegal:
      P*b1: drop-zone
      P*b8: drop-zone
  - says: Rule 3. A drop may give mate.
    fen: 6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1
    play: N*f7#
    result: 1-0
    by: checkmate
  - says: Rule 4. A rook dropped in the corner may castle.
    fen: 4k3/8/8/8/8/8/8/R3K3[R] w Q - 0 1
    play: R*h1 Ke7
    legal: [O-O]
  - says: Rule 5. A pawn changes places with a piece in the opponent's prison.
    fen: 4k3/P7/8/8/8/8/8/4K3[#R] w - - 0 1
    play: a8=R+
    board: R3k3/8/8/8/8/8/8/4K3[#P]
  - says: Rule 6. With no such piece the pawn sleeps, and its check may be ignored.
    fen: 4k3/3P3p/8/8/8/8/8/4K3[#] b - - 0 1
    legal: [h6]
  - says: Rule 6. Nor does it move.
    fen: 7k/3P4/8/8/8/8/8/4K3[#] w - - 0 1
    illegal:
      d8=Q: asleep
      N*c6: drop
  - says: Rule 6. A sleeping pawn does not stop castling.
    fen: 4k2r/6P1/8/8/8/8/8/4K3[#] b k - 0 1
    legal: [O-O]
  - says: Rule 7. A capture that wakes the pawn is illegal.
    fen: 4k3/3P3p/6N1/8/8/8/8/4K3[#] b - - 0 1
    illegal:
      hxg6: king-safety
  - says: Rule 7. Handing over the last such piece answers the pawn's check.
    fen: 4k3/3P4/8/8/8/8/8/4K3[#Np] b - - 0 1
    legal: [(N)P*a5]
  - says: Rule 8. Bare kings play on.
    fen: 7k/8/8/8/8/8/8/K7[#] w - - 0 1
    result: none
