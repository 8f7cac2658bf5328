# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-berolina
about: Berolina chess.

extends: fairy-chess

use:
  - pawn: remove
  - fairy-pawn-notation: remove
  - promotion:
      who: piece-p
  - en-passant:
      takers: piece-p
      passers: piece-p
  - draws:
      progress: inherited or (mover is piece-p and after(kind(target)) except mover)

pieces:
  piece-p:
    letter: P
    moves:
      step: fmFfcW
      double-step:
        betza: fmnA
        from: rank-2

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
