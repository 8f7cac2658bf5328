format: 1
name: Pseudo-royal men
about: >
  Fairy-Stockfish's pseudo-royalty. While a side has at most `spare` + 1 men of one of `kinds` (or, if
  `together` is true, of all of them), those men may not be left attacked. Who is guarded is settled
  before the move. If `duple` is true, a side may not leave all its men of `kinds` attacked either.
  If `blasts` is true, a man beside a guarded enemy is safe, since taking him would blow up both.
  A royal man may be left attacked by enemies of the kinds `harmless`.

params:
  kinds: king
  together: false
  spare: 0
  duple: false
  blasts: false
  harmless: no-kind

define:
  forms-of(sorts): sorts
  last-few(sorts): if count(our men in sorts) <= spare + 1 then our men in sorts else nothing
  last-of-each(each sort): last-few(forms-of(sort))
  guarded: if together then last-few(fairy-pseudo-royal.kinds) else last-of-each(fairy-pseudo-royal.kinds)
  candidates: our men in forms-of(fairy-pseudo-royal.kinds)
  under-fire(squares; shields): >
    (if blasts then squares except (squares next-to shields) else squares) attacked-by their men
  all-under-fire(squares; shields): duple and squares and under-fire(squares; shields) = squares
  # The kind that a pawn has just promoted to.
  crowned: no-kind
  arrives: no origin and after(target in forms-of(fairy-pseudo-royal.kinds))
  followed(squares): (squares except origin) plus (if origin in squares then target else nothing)
  guarded-after: >
    if not together and crowned in fairy-pseudo-royal.kinds
    then (if count(our men in forms-of(crowned)) > spare
    then followed(guarded) except forms-of(crowned) except (if mover is crowned then target else nothing)
    else followed(guarded) plus target)
    else if not together and arrives then guarded plus target else followed(guarded)
  candidates-after: >
    followed(candidates) plus (if crowned in fairy-pseudo-royal.kinds then target else nothing)
  # `each` fixes a set as it is now, to be asked about after the move.
  gone(each square): after(not square in our men)
  vanished(each square): after(square in empty)
  hit(each square): after(square attacked-by (their men except harmless))
  exposed-after(squares): hit(if blasts then squares except (squares next-to their guarded) else squares)
  leaves-exposed: >
    gone(guarded-after) or (exposed-after(guarded-after) and not vanished(their guarded))
    or (duple and candidates-after and exposed-after(candidates-after) = candidates-after)
  # For a game with castling.
  crossed: origin plus (origin between target)
  crosses-fire: passes-fire(crossed; their guarded)
  passes-fire(each square; shields): supposing move origin to square then under-fire(square; shields)
  royal-threat: under-fire(guarded; their guarded) or all-under-fire(candidates; their guarded)

rules:
  royal-safety:
    forbid: leaves-exposed
    says: You may not leave a royal man attacked.

ends:
  royal-mate:
    when: stuck and their royal-threat
    winner: us
    says: A side that has a royal man attacked and no legal move loses.
