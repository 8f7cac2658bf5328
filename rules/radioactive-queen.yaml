format: 1
name: Radioactive Queen Chess
about: >
  Black plays orthodox chess. White has only his king, rooks and pawns, and a Superpiece, the
  Radioactive Queen, that moves as queen or knight and may step away after a capture. Once it is
  gone, White has five moves to live.
inventor: Lev Grigoriev
rulings:
  - The Superpiece may step back to the square that it came from.
  - Check is judged only after the whole turn, step included.
  - >
    A drop is not a move, so dropping the Superpiece gives the right to castle with it, even from
    the square next to the king.
  - White may castle across attacked squares. Only the position after the move must be safe.
  - >
    A pawn will do as the man besides his king that White needs to be spared. Sparing is tested only
    when the countdown runs out.
  - >
    Nobody can mate when only the kings are left, with at most one knight, or with bishops that all
    stand on one colour. White then loses, even in stalemate.
  - Threefold repetition and the fifty-move rule draw without a claim. A drop resets the count.

extends: chess

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R3K2R[S] w KQkq - 0 1

pools:
  hand:
    says: The men that have yet to be dropped.

pieces:
  superpiece:
    letter: S
    picture: amazon
    moves: QN
    says: Moves as a queen or a knight. It is not royal.

use:
  drops:
    onto: rank-1
  promotion:
    kinds: if radioactive then rook else inherited
  castling:
    partners: rook plus superpiece
    king-goes: origin toward partner by king-steps(castling-distance)
    partner-goes: partner toward origin by partner-steps(castling-distance)
    # In a FEN, K and Q are the rooks. The Superpiece goes by its file's letter.
    partner-starts: rook in (file-a plus file-h)
  countdown:
    doomed: radioactive and no our superpiece and no superpiece in our hand
    moves: 5
    spared-if: our men except king and no their men except king plus pawn
  clock:
    too-weak: radioactive and no our men except king and no our hand

define:
  # The side that plays by this file's rules.
  radioactive: us = white
  # How far king and partner move in castling, by their distance in files.
  castling-distance: count(origin between partner) + 1
  king-steps:
    1: 0
    2: 1
    otherwise: 2
  partner-steps:
    4: 3
    otherwise: 2
  # The captures after which the Superpiece may step on, and where it then stands.
  within-reach: target next-to origin
  landing: if castle then post else target

state:
  unmoved:
    fen:
      file-letters: with-castling-king(our superpiece in rank-1 in it)

actions:
  drop:
    says: The Superpiece enters the game by a drop.
  castle:
    do: take their men in post; inherited
    uci: '{origin}{radioactive ? {partner} | {target}}'
    says: >
      The king castles with a rook or the Superpiece. At a distance of 1, 2, 3 or 4 files, he moves
      0, 1, 2 or 2 squares toward his partner, who moves 2, 2, 2 or 3 squares the other way.

rules:
  drop-first:
    forbid: our hand and not drop
    says: You must drop what you have in hand before you make any other move.
  drop-zone:
    says: A man is dropped on an empty square of your first rank.
  ready-to-castle:
    when: piece is superpiece
    do: set unmoved(target plus castling-king) to true
    says: Dropping the Superpiece gives the right to castle with it.
  step-on:
    when: capture and ((mover is superpiece and within-reach) or partner is superpiece)
    optional: true
    choose:
      onward: after(empty next-to landing)
    do: move landing to onward
    uci: '...,{landing}{onward}'
    san: '...-{onward}'
    says: >
      After capturing on a square next to it, or by castling, the Superpiece may go on one step in
      any direction to an empty square.
  promotion:
    says: On the last rank, a white pawn becomes a rook, and a black pawn promotes as in chess.
  right-to-castle:
    says: You may castle only once, with a king and a partner that have never moved.
  clear-way:
    says: To castle, the squares that king and partner cross and land on must be empty.
  safe-way:
    forbid: inherited and not radioactive
    says: Black may not castle out of, through or into check. White need only end up safe.
  castling-capture:
    allow: castle and radioactive and in-check(us) and castling-blockers = their men in post
    despite: clear-way
    says: In check, you may castle although an enemy stands where the partner lands, and take him.
  last-resort:
    prefer: not (castle and capture)
    says: You may capture by castling only if you have no other legal move.
  count-down:
    says: Once your Superpiece is gone, your opponent has five more moves.
  spare:
    says: >
      You are spared for good if, after the fifth of those moves, your opponent has nothing but king
      and pawns, and you have some man besides your king.

ends:
  dead-position:
    when: inherited and no our hand and no their hand
    winner: black
    advisory: false
    ahead-of: stalemate
    says: With the Superpiece gone, White loses when neither side has the men to give mate.
  flag-fall:
    says: A side that runs out of time loses, but Black draws if White has only his king.

examples:
  - says: Rule 1. White's first turn drops the Superpiece on his first rank.
    only: [S@b1, S@c1, S@d1, S@f1, S@g1]
    illegal:
      e4: drop-first
      S@d4: drop-zone
    perft: [5, 100]
  - says: Rule 2. The Superpiece moves as queen or knight, and may be left attacked.
    fen: 3rk3/8/8/8/3S4/8/8/K7[] w - - 0 1
    legal: [Sh4, Sg1, Sb3, Kb1]
  - says: Rule 2. It may step on after a near capture, even back, but not after a far one.
    fen: k7/8/8/4p3/3S3p/8/8/K7[] w - - 0 1
    legal: [Sxe5, Sxe5-f6, 'd4e5,e5d4', Sxh4]
    illegal: [Sxh4-h5]
  - says: Rule 2. Check is judged after the whole turn, so a pinned Superpiece may take and return.
    fen: k2r4/8/8/4p3/3S4/8/8/3K4[] w - - 0 1
    legal: [Sxe5-d4, Sxe5-d6]
    illegal:
      Sxe5: king-safety
      Sxe5-f6: king-safety
  - says: Rule 3. White's pawns promote only to rooks.
    fen: 8/P7/8/8/8/7p/5k1P/7K[] w - - 0 1
    only: [a8=R]
  - says: Black's pawns promote as in chess.
    fen: 7k/5K1p/7P/8/8/8/p7/8[] b - - 0 1
    only: [a1=Q, a1=R, a1=B, a1=N]
  - says: Rule 4. At distance 1 the Superpiece leaps over the king, who has then castled for good.
    play: S@d1 a6 e1d1 a5 Sg1 a4
    board: rnbqkbnr/1ppppppp/8/8/p7/8/PPPPPPPP/R3K1SR
    illegal:
      e1a1: right-to-castle
  - says: Rule 4. At distance 2.
    play: S@g1 a6 e1g1
    board: rnbqkbnr/1ppppppp/p7/8/8/8/PPPPPPPP/R3SK1R
  - says: Rule 4. At distance 3.
    play: S@b1 a6 e1b1
    board: rnbqkbnr/1ppppppp/p7/8/8/8/PPPPPPPP/R1KS3R
  - says: Rule 4. At distance 4.
    play: S@g1 a6 e1a1
    board: rnbqkbnr/1ppppppp/p7/8/8/8/PPPPPPPP/2KR2SR
  - says: Rule 4. A file's letter is the right with the Superpiece. The way must be clear.
    fen: 4k3/8/8/8/8/8/8/R2SK2R[] w KQD - 0 1
    legal: [e1d1, e1h1, O-O, O-O-O]
    illegal:
      e1a1: clear-way
  - says: Rule 4. White may castle out of check and across attacked squares, but not into check.
    fen: 1kr1rr2/8/8/8/8/7S/8/R3K2R[] w KQ - 0 1
    legal: [e1h1]
    illegal:
      e1a1: king-safety
  - says: Black castles as in chess.
    fen: r3k2r/8/8/8/8/8/8/1K3R2[] b kq - 0 1
    legal: [e8c8]
    illegal:
      e8g8: safe-way
  - says: Rule 5. With no other way out of check, White captures by castling.
    fen: 1k6/8/8/8/8/4r3/3r4/4Kb1R[] w K - 0 1
    illegal:
      e1h1: last-resort
  - fen: 1k6/8/3b4/8/2q5/1n2r3/3r2P1/4Kb1R[] w K - 0 1
    only: [e1h1]
  - says: Rule 5. The Superpiece may then add its step.
    fen: rk6/7n/8/4b3/8/3r4/4P3/3SKr1q[] w D - 0 1
    play: e1d1,f1g1
    board: rk6/7n/8/4b3/8/3r4/4P3/4K1Sq
  - says: Rule 6. The move that takes the Superpiece does not count, so four more leave White alive.
    fen: r6k/8/8/8/S7/8/7P/7K[] b - - 0 1
    play: Rxa4 Kg1 Ra5 Kh1 Ra6 Kg1 Ra7 Kh1 Ra8
    result: none
  - says: Rule 6. The fifth wins.
    fen: r6k/8/8/8/S7/8/7P/7K[] b - - 0 1
    play: Rxa4 Kg1 Ra5 Kh1 Ra6 Kg1 Ra7 Kh1 Ra8 Kg1 Rb8
    result: 0-1
    by: countdown-over
  - says: Rule 6. A fifth move that stalemates draws.
    fen: 7k/8/8/8/8/8/5q2/7K[] w - - 0 1 spared=false+false moves-to-live=0+5
    result: 1/2-1/2
    by: stalemate
  - says: Rule 6. Against king and pawns, a pawn spares White, whatever Black promotes later.
    fen: 7k/8/1p6/S7/8/8/7P/7K[] b - - 0 1
    play: bxa5 h3 a4 h4 a3 h5 a2 Kh2 Kg8 Kh3 Kh8 Kh4 a1=Q
    result: none
  - says: Rule 6. A bare king is not spared.
    fen: 7k/8/1p6/S7/8/8/8/7K[] b - - 0 1
    play: bxa5 Kg1 a4 Kg2 a3 Kg3 a2 Kh2 Kg8 Kh3 Kh8
    result: 0-1
    by: countdown-over
  - says: A plain FEN without the Superpiece means that White has been spared.
    fen: 7k/8/8/8/r7/8/7P/7K[] w - - 0 1
    play: Kg1 Ra5 Kh1 Ra6 Kg1 Ra7 Kh1 Ra8 Kg1 Rb8
    result: none
  - says: Rule 7. White loses when nobody can mate, even in stalemate.
    fen: 8/8/8/3S4/4b3/8/2k5/K7[] b - - 0 1
    play: Bxd5
    result: 0-1
    by: dead-position
  - fen: 1n3S2/6k1/8/8/4K3/8/8/8[] b - - 0 1
    play: Kxf8
    only: []
  - says: Rule 7. A Superpiece in hand is not gone.
    fen: 4k3/8/8/8/8/8/8/4K3[S] w - - 0 1
    result: none
  - says: Rule 8. White loses on time even against a bare king.
    fen: 4k3/8/8/8/8/8/8/S3K3[] w - - 0 1
    out-of-time: white
    result: 0-1
    by: flag-fall
  - says: Rule 8. Black loses on time.
    play: S@d1
    out-of-time: black
    result: 1-0
  - says: Rule 8. But he draws if White has only his king.
    fen: r3k3/8/8/8/8/8/8/4K3[] b - - 0 1
    out-of-time: black
    result: 1/2-1/2
