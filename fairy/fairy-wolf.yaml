# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-wolf
about: Wolf chess.

extends: fairy-chess

use:
  - knight: remove
  - castling: remove
  - fairy-castling: remove
  - archbishop
  - chancellor
  - promotion-by-table:
      becomes:
        pawn: promoted-pawn
  - fairy-piece-promotion:
      pawns: pawn
  - fairy-double-step:
      squares: own(rank-2 of white plus area(b2; c3) plus area(f2; g3))
  - promotion:
      who: pawn plus piece-s
      kinds: [bishop, rook, queen, archbishop, chancellor]
  - en-passant:
      passers: pawn plus piece-s
  - draws:
      progress: inherited or promote

setup: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ w - - 0 1

pieces:
  archbishop:
    letter: F
  chancellor:
    letter: W
  piece-s:
    letter: S
    moves:
      step: fWfF
      double-step:
        betza: fmnD
        from: own(rank-2 of white plus area(b2; c3) plus area(f2; g3))
  piece-n:
    letter: N
    moves: NN
  piece-e:
    letter: E
    moves: QNN
  promoted-pawn:
    letter: +P
    like: piece-e
    picture: [token, letter]

define:
  irreversible: mover is (pawn plus piece-s)

rules:
  promotion:
    optional: true
    ahead-of: promote
  one-promotion:
    forbid: promotion and promote
    says: A man promotes in only one way at a time.
  must-promote:
    forbid: >
      ((ordinary and not promotion) and not promote) and mover is (pawn plus piece-s) and target in
      last-rank
    says: A pawn may enter the promotion zone only by promoting.
  promote:
    ahead-of: keep-count
