format: 1
name: Gates, as in Fairy-Stockfish
about: >
  Marks the men of the rank `on-rank` who have yet to move, by their files in the third field of a FEN.
  The marks are no part of a repetition.

params:
  on-rank: 1

state:
  gates:
    per: man
    start: false
    counter: true
    fen:
      field: 3
      file-letters: our men in it where rank(it) = on-rank
    says: The men that still have the right of a first move.

rules:
  close-gate:
    when: origin
    do: set gates(target) to false
    says: A man who moves loses that right.
