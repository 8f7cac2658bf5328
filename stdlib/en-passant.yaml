format: 1
name: En passant
about: >
  A man that has just passed over a square may be taken there on the very next move, as if he had
  stopped. `passing` says which moves can be answered so, and `takers` which men may answer.

params:
  passing: double-step
  takers: pawn
  # Whom a FEN's passed square points to.
  passers: pawn

state:
  passed:
    start: nothing
    matters: passed and can(turn; en-passant)
    fen:
      field: 4
    says: The squares that the last move passed over.
  passer:
    start: nothing
    # He came from beyond the squares passed; from his first rank, only if he starts or moves there.
    plain: >
      their passers in behind(passed) where rank(it) > rank-count divided-by 2
      and no men in passed plus ahead(passed) and passed in same-file(it) = passed
      and (no ahead(passed) in last-rank except their home(kind(it)) or (supposing
      move it to (ahead(passed) except passed) then it reached-by (ahead(passed) except passed)))
    matters: passed and can(turn; en-passant)
    says: The man who passed over them.

actions:
  en-passant:
    when: their men in passer
    choose:
      target: empty in passed
      origin: our takers attacking target
    do: take passer; move origin to target
    says: A pawn that has just stepped twice may be taken as if it had stepped once.

rules:
  leave-trail:
    do: >
      set passed to if passing then path else nothing;
      set passer to if passing then target else nothing
    says: A double step can be answered en passant on the next move only.
