# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-spartan
about: Spartan chess.

extends: fairy-threekings

use:
  - en-passant: remove
  - fairy-en-passant: remove
  - extinction: remove
  - dragon-king
  - archbishop
  - fairy-promotion-limit:
      most:
        guard: 2
  - fairy-pseudo-royal:
      kinds: guard
      duple: true
  - fairy-fresh-starts:
      undoable: irreversible and may-return
  - promotion:
      who: pawn plus (if us = white then pawn else piece-h)
      kinds: >
        if us = white then knight plus bishop plus rook plus queen else dragon-king plus archbishop
        plus guard plus piece-l plus piece-c
  - draws:
      progress: inherited or promotion

setup: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1

pieces:
  dragon-king:
    letter: G
  archbishop:
    letter: W
  piece-h:
    letter: H
    moves:
      step: fmFfcW
      double-step:
        betza: mA
        from: rank-2
  piece-l:
    letter: L
    moves: FAsmW
  piece-c:
    letter: C
    moves: WD

define:
  crowned: >
    if mover is (if us = white then pawn else piece-h) then after(kind(target)) except mover else
    no-kind
  irreversible: >
    mover is (if us = white then pawn else piece-h) and not (supposing (remove men; place mover on
    target) then origin reached-by target)

rules:
  promotion-limit:
    forbid: promotion and at-limit(new)
    says: A pawn may not become a piece of which its side has the most allowed.
  royal-castling:
    forbid: castle and origin in guarded and crosses-fire
    says: A royal man may not castle out of or through an attack.
  promotion:
    ahead-of: keep-count
