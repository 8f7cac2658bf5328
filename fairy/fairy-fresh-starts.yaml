format: 1
name: Repetition since the last progress, as in Fairy-Stockfish
about: >
  The engine looks for a repetition only as far back as the last progress, even if that can be undone.
  `undoable` holds for such a move, and `may-return` for one after which the man might come back.

params:
  undoable: false

define:
  may-return: >
    not capture and (rank(target) <= rank(origin) or (supposing (remove men; place mover on target)
    then (anywhere reached-by target) where rank(it) < rank(target)))

state:
  fresh-starts:
    start: 0
    says: How many moves have counted as progress, though they can be undone.

rules:
  start-afresh:
    when: undoable
    do: set fresh-starts to fresh-starts + 1
    says: After a move that counts as progress, no earlier position counts toward a repetition.
