format: 1
name: Chess
about: >
  Orthodox chess, by the FIDE laws. Most other games extend this file, and say only how they differ.
inventor: Traditional
rulings:
  - Threefold repetition and the fifty-move rule draw without a claim.
  - >
    A position is dead when only the kings are left, with at most one knight, or with bishops that
    all stand on one colour. Blocked positions are left to the other draws.

use:
  - pawn
  - knight
  - bishop
  - rook
  - queen
  - king
  - promotion
  - castling
  - en-passant
  - clock
  - check
  - draws

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

define:
  lone-knight: no men except king plus knight and count(men in knight) = 1
  bishops-of-one-colour: >
    no men except king plus bishop and (no bishop in dark-squares or no bishop in light-squares)
  nobody-can-mate: lone-knight or bishops-of-one-colour

actions:
  ordinary:
    san: '{mover is pawn ? {capture ? {origin:file}} | {mover}}{origin:needed}{capture ? x}{target:stops}'

ends:
  dead-position:
    when: nobody-can-mate
    winner: nobody
    advisory: true
    says: The game is drawn when neither side has the men to give mate.

notation:
  loose-punctuation:
    optional: 'x=-:'
  en-passant-suffix:
    reads: '(.+?) ?e\.?p\.?'
    as: $1
  check-in-words:
    reads: '(.+?) (?:(?:check)?mate|check|ch|#|\+)'
    as: $1
  pawn-letter:
    reads: 'P([a-z].*)'
    as: $1
  # e7xd8=Q
  promotion-in-long-form:
    reads: '([a-z][0-9]+)[x:]([a-z][0-9]+)=?([A-Z])'
    as: '$1$2\L$3'
  # e8q, e8=q, e8/Q and e8(Q)
  promotion-in-other-forms:
    reads: '((?:[a-z]x?)?[a-z][0-9]+)(?|=?([a-z])|/([A-Z])|\(([A-Z])\))'
    as: '$1=\U$2'

examples:
  - says: The opening position.
    perft: [20, 400, 8902]
  - says: The fool's mate.
    play: f3 e5 g4 Qh4#
    result: 0-1
    by: checkmate
  - says: A pinned man may not leave the line.
    play: e4 e5 Nf3 d6 Bb5+ Nc6 O-O
    illegal:
      Nd4: king-safety
  - says: En passant, on the next move only.
    play: e4 a6 e5 d5
    legal: [exd6]
  - play: e4 a6 e5 d5 a3 a5
    illegal: [exd6]
  - says: Castling needs an empty and a safe way.
    fen: 4kr2/8/8/8/8/8/8/RN2K2R w KQ - 0 1
    illegal:
      O-O: safe-way
      O-O-O: clear-way
  - says: A rook that has moved and come back cannot castle.
    fen: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
    play: Rh2 Kd7 Rh1 Ke8
    legal: [O-O-O]
    illegal:
      O-O: right-to-castle
  - says: A pawn promotes to any of four pieces.
    fen: 8/P7/8/8/8/7p/5k1P/7K w - - 0 1
    only: [a8=Q, a8=R, a8=B, a8=N]
  - fen: 7k/8/6K1/8/8/8/8/5Q2 w - - 0 1
    play: Qf7
    result: 1/2-1/2
    by: stalemate
  - play: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    result: 1/2-1/2
    by: repetition
  - fen: 7k/8/8/8/8/8/8/KR6 w - - 99 80
    play: Rb2
    result: 1/2-1/2
    by: fifty-moves
  - fen: 7k/8/8/8/8/8/r7/KN6 w - - 0 1
    play: Kxa2
    result: 1/2-1/2
    by: dead-position
  - says: A side that runs out of time loses.
    out-of-time: white
    result: 0-1
    by: flag-fall
  - says: But not to a bare king.
    fen: 7k/8/8/8/8/8/8/KR6 w - - 0 1
    out-of-time: white
    result: 1/2-1/2
    by: flag-fall
