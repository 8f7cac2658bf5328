format: 1
name: Counting, as in Fairy-Stockfish
about: >
  The count of makruk and its kin. `allowance` is the number of moves within which we must be mated, or
  0 if we may not count. A count starts at the first turn that allows one, and afresh when a capture
  or a promotion leaves us a lone man. If `head-start` is true, a lone man counts on from the number
  of men on the board, and also starts afresh when he takes the last of the `pawns`.

params:
  allowance: 0
  pawns: pawn
  head-start: true

define:
  lone: count(our men) = 1
  all-men: count(our men) + count(their men)
  material-changed: capture or (origin and after(kind(target)) except mover)
  they-start-counting: after(their allowance > 0) and (count-limit = 0 or (material-changed and after(their lone)))
  we-start-counting: head-start and victim is pawns and after(lone and no men in pawns and allowance > 0)

state:
  count-limit:
    start: 0
    counter: true
    matters: count-limit > 0
    says: How far the count may run, in moves by either side; 0 if there is no count.
  counted-plies:
    start: 0
    counter: true
    # The engine's FEN has the count in place of the quiet moves.
    plain: if count-limit > 0 then quiet-plies else 0
    says: How far it has run.

rules:
  count-to-mate:
    do: >
      if they-start-counting
      then (set count-limit to 2 times after(their allowance);
      set counted-plies to if head-start and after(their lone) then 2 times after(all-men) else 0)
      else if we-start-counting
      then (set count-limit to 2 times after(allowance); set counted-plies to 2 times after(all-men) - 1)
      else if count-limit > 0 then set counted-plies to counted-plies + 1
    says: In an ending, the moves are counted up to a limit that depends on the men left.

ends:
  counted-out:
    when: count-limit > 0 and counted-plies > count-limit
    winner: nobody
    advisory: true
    says: The game is drawn when the count passes its limit.
