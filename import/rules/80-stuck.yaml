# The ends for a side with no legal move, which the engine tries after all that stop a game at once.
# Here and in the next file the ends come from last to first: each goes ahead of `next-end`.

- let:
    on-points: nobody
    drawn: the game is drawn
- when:
    materialCounting: unweighted
  let:
    on-points: side-with-more
    drawn: the side with more men wins
- when:
    materialCounting: whitedrawodds
  let:
    on-points: white
    drawn: White wins
- when:
    materialCounting: blackdrawodds
  let:
    on-points: black
    drawn: Black wins
- when:
    - materialCounting: unweighted
    - stalematePieceCount: true
  write:
    define:
      side-with-more: >
        if count(our men) = count(their men) then nobody
        else if count(our men) > count(their men) then us else them
- when:
    materialCounting: janggi
  refuse: materialCounting
  because: Janggi's points are not supported

- let:
    stuck-winner: '{on-points}'
    stuck-says: If the side to move has no legal move, {drawn}.
- when:
    stalemateValue: loss
  let:
    stuck-winner: us
    stuck-says: A side that has no legal move loses.
- when:
    stalemateValue: win
  let:
    stuck-winner: them
    stuck-says: A side that has no legal move wins.
- when:
    stalemateValue: draw
  covers: [stalematePieceCount]
- when:
    stalemateValue: loss
    stalematePieceCount: true
  let:
    stuck-winner: side-with-more
    stuck-says: If the side to move has no legal move, the side with more men wins.
- when:
    stalemateValue: win
    stalematePieceCount: true
  let:
    stuck-winner: if side-with-more = nobody then nobody else other(side-with-more)
    stuck-says: If the side to move has no legal move, the side with fewer men wins.
- when:
    stalemateValue: [win, loss]
    stalematePieceCount: true
    materialCounting: [whitedrawodds, blackdrawodds]
  let:
    stuck-winner: if side-with-more = nobody then {on-points} else {stuck-winner}

- let:
    mate-winner: us
    mate-result: loses
- when:
    checkmateValue: win
  let:
    mate-winner: them
    mate-result: wins
- when:
    checkmateValue: draw
  let:
    mate-winner: nobody
    mate-result: draws

- let:
    next-end: ''
- unless:
    stalemateValue: draw
    materialCounting: none
  write:
    ends:
      stalemate:
        winner: '{stuck-winner}'
        says: '{stuck-says}'
- when:
    checkmateValue: [win, draw]
  write:
    ends:
      checkmate:
        winner: '{mate-winner}'
        says: A side that is in check and has no legal move {mate-result}.

# A promoted man counts as the kind that he has become.
- each: kinds
  when:
    it.promoted: true
    extinctionPieceTypes: has it
  let:
    forms: (if {it.type} in sorts then {it} else no-kind)

- when:
    extinctionPseudoRoyal: true
    extinctionPieceTypes: any
  let:
    pseudo-royal: true
    next-end: royal-mate
  write:
    use:
      fairy-pseudo-royal:
        kinds: '{extinctionPieceTypes:plain}'
- when:
    pseudo-royal: true
    extinctionPieceCount: any
  write:
    use:
      fairy-pseudo-royal:
        spare: '{extinctionPieceCount}'
- when:
    pseudo-royal: true
    extinctionPieceTypes: '*'
  write:
    use:
      fairy-pseudo-royal:
        together: true
- when:
    pseudo-royal: true
    dupleCheck: true
  write:
    use:
      fairy-pseudo-royal:
        duple: true
- when:
    pseudo-royal: true
    blastOnCapture: true
  write:
    use:
      fairy-pseudo-royal:
        blasts: true
- when:
    pseudo-royal: true
    harmless: any
  write:
    use:
      fairy-pseudo-royal:
        harmless: '{harmless}'
- when:
    pseudo-royal: true
    forms: any
  write:
    define:
      forms-of(sorts): sorts plus {forms}
- when:
    pseudo-royal: true
    promotionPawnTypes: any
    promotionPieceTypes: has extinctionPieceTypes
  write:
    define:
      crowned: if mover is {promotionPawnTypes} then after(kind(target)) except mover else no-kind
- when:
    pseudo-royal: true
    checkmateValue: [win, draw]
  write:
    ends:
      royal-mate:
        winner: '{mate-winner}'
        says: A side that has a royal man attacked and no legal move {mate-result}.
- when:
    pseudo-royal: true
    castles: true
    castlingKingPiece: has extinctionPieceTypes
  write:
    rules:
      royal-castling:
        forbid: castle and origin in guarded and crosses-fire
        says: A royal man may not castle out of or through an attack.
- when:
    pseudo-royal: true
    wallingRule: any
  write:
    define:
      crosses-fire: exposed-after(crossed)
      bared-by-blast(each square): >
        supposing remove origin plus taken plus wall plus (men next-to target except blast.sheltered)
        then under-fire(square; their guarded)
    rules:
      no-shelter-in-blast:
        forbid: >
          capture and site in taken plus (origin next-to target except blast.sheltered)
          and bared-by-blast(guarded) and not vanished(their guarded)
        says: A duck on a square that the capture has just cleared does not shield a royal man.
- when:
    pseudo-royal: true
    wallingRule: any
  unless:
    wallingRule: duck
    blastOnCapture: true
  refuse: wallingRule
  because: with pseudo-royal pieces, only a duck in a game of blasts is supported
- unless:
    pseudo-royal: true
  covers: [extinctionPseudoRoyal, dupleCheck]
