format: 1
name: Draws
about: >
  The draws that need no claim: a position that stands `repetitions` times, and `moves` moves by each
  side with no `progress`. It also keeps the two counters that end a FEN.

params:
  repetitions: 3
  moves: 50
  progress: capture or mover is pawn or no origin

state:
  quiet-plies:
    start: 0
    counter: true
    fen:
      field: 5
      least: 0
    says: Moves by either side since the last capture, pawn move or drop.
  move-number:
    start: 1
    counter: true
    fen:
      field: 6
      least: 0
    says: The number of the move.

rules:
  keep-count:
    do: >
      set quiet-plies to if progress then 0 else quiet-plies + 1;
      set move-number to move-number + (if us = black and after(turn = white) then 1 else 0)
    says: A capture, a pawn move or a drop starts the count of quiet moves again.

ends:
  repetition:
    when: repeats >= repetitions
    winner: nobody
    advisory: true
    says: The game is drawn when the same position stands for the third time.
  fifty-moves:
    when: quiet-plies >= 2 times moves
    winner: nobody
    advisory: true
    says: The game is drawn after fifty moves by each side with no capture, pawn move or drop.
