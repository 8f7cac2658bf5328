# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-legan
about: Legan chess.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - en-passant: remove
  - fairy-en-passant: remove
  - promotion:
      who: piece-p
      zone: if us = white then area(a5; a8) plus area(a8; d8) else area(e1; h1) plus area(h1; h4)
  - draws:
      progress: inherited or (mover is piece-p and after(kind(target)) except mover)

setup: knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1

pieces:
  piece-p:
    letter: P
    moves: flmFfcWlcW

define:
  irreversible: >
    mover is piece-p and not (supposing (remove men; place mover on target) then origin reached-by
    target)
  may-return: >
    not capture and (rank(target) <= rank(origin) or (supposing (remove men; place mover on target)
    then (anywhere reached-by target) where rank(it) < rank(target)))

state:
  fresh-starts:
    start: 0
    says: How many moves have counted as progress, though they can be undone.

actions:
  ordinary:
    san: '{mover}{origin:needed}{capture ? x}{target:stops}'

rules:
  start-afresh:
    when: irreversible and may-return
    do: set fresh-starts to fresh-starts + 1
    says: After a move that counts as progress, no earlier position counts toward a repetition.
  promotion:
    ahead-of: has-moved
