# The ends that stop a game at once, from the last that the engine tries to the first.

- when:
    adjudicateFullBoard: true
  write:
    ends:
      full-board:
        when: no empty
        winner: '{on-points}'
        ahead-of: '{next-end}'
        says: When the board is full, {drawn}.
- when:
    adjudicateFullBoard: true
  let:
    next-end: full-board

- when:
    passes: true
  write:
    ends:
      both-passed:
        winner: '{on-points}'
        ahead-of: '{next-end}'
        says: When both sides pass in turn, {drawn}.
- when:
    passes: true
  let:
    next-end: both-passed

# Connection
- when:
    connectN: any
  let:
    connecting: true
    connect-aim: has {connectN} men in a row
  write:
    use:
      connection:
        in-a-row: '{connectN}'
- when:
    collinearN: any
  let:
    connecting: true
    connect-aim: has {collinearN} men on one line
  write:
    use:
      connection:
        on-a-line: '{collinearN}'
- when:
    connectNxN: any
  let:
    connecting: true
    connect-aim: fills a square of {connectNxN} by {connectNxN}
  write:
    use:
      connection:
        block: '{connectNxN}'
# The engine follows a chain only to White's right and toward Black, or diagonally to the right.
- when:
    connectRegion1: any
  let:
    connecting: true
    connect-aim: joins its two regions with a chain that never turns back
  write:
    use:
      connection:
        from: '{connectRegion1}'
        to: '{connectRegion2}'
    define:
      chained-to(squares): chain-within(squares; linking-men)
      chain-within(squares; links): >
        if us = white then connected-to(squares; rWfWrF; links) else connected-to(squares; lWbWlF; links)
- when:
    connectRegion1: any
    connectDiagonal: false
  write:
    define:
      chain-within(squares; links): >
        if us = white then connected-to(squares; rWfW; links) else connected-to(squares; lWbW; links)
- when:
    - connectRegion1: any
      connectHorizontal: false
    - connectRegion1: any
      connectVertical: false
    - connectRegion1White: has connectRegion2White
    - connectRegion1Black: has connectRegion2Black
  refuse: connectRegion1White
  because: the regions must lie apart, and both connectHorizontal and connectVertical must be true
- when:
    connectRegion1: none
  covers: [connectRegion2]
- when:
    - connectN: any
      connectNxN: any
    - connectN: any
      collinearN: any
    - connectN: any
      connectRegion1: any
    - collinearN: any
      connectNxN: any
    - collinearN: any
      connectRegion1: any
    - connectNxN: any
      connectRegion1: any
  let:
    connect-aim: makes one of the winning patterns
- when:
    connecting: true
    connectPieceTypes: not default
  write:
    use:
      connection:
        kinds: '{connectPieceTypes}'
- when:
    connecting: true
    connectHorizontal: false
  write:
    use:
      connection:
        ranks: false
- when:
    connecting: true
    connectVertical: false
  write:
    use:
      connection:
        files: false
- when:
    connecting: true
    connectDiagonal: false
  write:
    use:
      connection:
        diagonals: false
- when:
    connecting: true
  write:
    ends:
      connected:
        ahead-of: '{next-end}'
        says: A side that {connect-aim} wins.
- when:
    connecting: true
    connectValue: loss
  write:
    ends:
      connected:
        winner: them
        says: A side that {connect-aim} loses.
- when:
    connecting: true
    connectValue: draw
  write:
    ends:
      connected:
        winner: nobody
        says: A side that {connect-aim} draws.
- when:
    connecting: true
  let:
    next-end: connected
- unless:
    connecting: true
  covers: [connectPieceTypes, connectHorizontal, connectVertical, connectDiagonal, connectValue]

# A FEN with no count leaves each side one check to give.
- when:
    checkCounting: true
    pieces: has king
  write:
    use:
      check-count:
        checks: '{fen.checksLeft}'
    state:
      checks-to-give:
        plain: 1
    ends:
      last-check:
        ahead-of: '{next-end}'
        says: A side that has given all its checks wins.
- when:
    checkCounting: true
    pieces: has king
  let:
    next-end: last-check
- when:
    checkCounting: true
    pieces: has king
    pieceDrops: true
    piecesPromote: true
    dropPromoted: true
  write:
    rules:
      drop-promoted:
        ahead-of: count-check

# Castling to win
- let:
    white-wings: nothing
    black-wings: nothing
- when:
    castlingWins: has K
  let:
    white-wings: right-wing
- when:
    castlingWins: has Q
  let:
    white-wings: left-wing
- when:
    castlingWins: has K
  unless:
    castlingWins: not has Q
  let:
    white-wings: anywhere
- when:
    castlingWins: has k
  let:
    black-wings: right-wing
- when:
    castlingWins: has q
  let:
    black-wings: left-wing
- when:
    castlingWins: has k
  unless:
    castlingWins: not has q
  let:
    black-wings: anywhere
- when:
    castlingWins: not default
  write:
    use:
      fairy-castle-to-win:
        wings: if us = white then {white-wings} else {black-wings}
    ends:
      castling-decides:
        ahead-of: '{next-end}'
        says: A side that castles on its winning wing wins, and one that loses the right to do so loses.
- when:
    castlingWins: not default
  let:
    next-end: castling-decides
- when:
    - castlingWins: not default
      castles: false
    - castlingWins: not default
      castlingDroppedPiece: true
    - castlingWins: not default
      chess960: true
  refuse: castlingWins
  because: it needs ordinary castling

# Capture the flag
- when:
    flagRegion: any
  write:
    use:
      capture-the-flag:
        runners: '{flagPiece}'
        goal: '{flagRegion}'
    ends:
      flag-captured:
        ahead-of: '{next-end}'
        says: A side that brings a {flagPiece:words} to its goal wins.
- when:
    flagRegion: any
    flagPiece: '*'
  write:
    ends:
      flag-captured:
        says: A side that brings any man to its goal wins.
- when:
    flagRegion: any
  let:
    next-end: flag-captured
- when:
    flagRegion: any
    flagPieceCount: '> 1'
  write:
    use:
      capture-the-flag:
        needed: '{flagPieceCount}'
    ends:
      flag-captured:
        says: A side that brings {flagPieceCount} men to its goal wins.
- when:
    flagRegion: any
    flagPieceBlockedWin: true
  write:
    use:
      capture-the-flag:
        crowding: true
    ends:
      flag-captured:
        says: A side wins when it has {flagPieceCount} men in its goal, or one there and no room for more.
- when:
    flagRegion: any
    flagPieceSafe: true
  write:
    ends:
      flag-captured:
        when: goal-held or their goal-held
        winner: if not goal-held then them else if their goal-held then nobody else us
        says: A side that stands in its goal unattacked, or with a man to spare, wins. If both do, the game is drawn.
- when:
    flagRegion: any
    flagMove: true
    flagPieceSafe: true
  write:
    ends:
      flag-captured:
        when: goal-held or their goal-reached
        winner: if their goal-reached then them else us
        says: A side that reaches its goal wins, at once if it is not attacked there and otherwise after one reply.
- when:
    flagRegion: any
    flagMove: true
    flagPieceSafe: false
  write:
    ends:
      flag-captured:
        when: their goal-reached
        winner: if not their goal-reached then us else if us = black and goal-reached then nobody else them
        says: A side that reaches its goal wins after one reply. If Black follows White at once, it is a draw.
# A king's win does not wait for a reply that cannot draw.
- when:
    flagRegion: any
    flagMove: true
    flagPieceSafe: false
    flagPiece: king
  write:
    define:
      can-follow: >
        us = white and not in-check(them) and can(them; mover is king and target in capture-the-flag.goal)
    ends:
      flag-captured:
        when: their goal-reached or (goal-reached and not can-follow)
- when:
    - flagRegion: any
      flagMove: true
      flagPiece: not same
    - flagRegion: any
      flagMove: true
      flagPiece: king
      flagPieceSafe: true
  refuse: flagMove
  because: both sides must race with the same piece, and a king needs no flagPieceSafe
- when:
    flagRegion: any
    flagPieceSafe: true
    flagPieceBlockedWin: true
  refuse: flagPieceBlockedWin
  because: it is not supported together with flagPieceSafe
- when:
    flagRegion: none
  covers: [flagPiece, flagPieceCount, flagPieceBlockedWin, flagPieceSafe, flagMove]

# Extinction. Pseudo-royal men die out only in a blast.
- when:
    extinctionValue: any
    extinctionPieceTypes: any
  unless:
    extinctionPseudoRoyal: true
    blastOnCapture: false
  let:
    dying: true
    dies-out: has lost all its men of one vital kind
  write:
    use:
      extinction:
        kinds: '{extinctionPieceTypes:plain}'
- when:
    dying: true
    extinctionPieceTypes: '*'
  let:
    dies-out: has lost all its men
  write:
    use:
      extinction:
        together: true
- when:
    dying: true
    extinctionPieceCount: any
  let:
    dies-out: is down to {extinctionPieceCount} of its vital men
  write:
    use:
      extinction:
        left: '{extinctionPieceCount}'
- when:
    dying: true
    extinctionOpponentPieceCount: any
  write:
    use:
      extinction:
        opponent-needs: '{extinctionOpponentPieceCount}'
- when:
    dying: true
    extinctionClaim: true
  write:
    use:
      extinction:
        opponent-needs: '{extinctionOpponentPieceCount} + (if us = turn then 1 else 0)'
- when:
    dying: true
    forms: any
  write:
    define:
      stock-of(sorts): count(our men in (sorts plus {forms}))
- when:
    dying: true
    hasHand: true
  write:
    define:
      stock-of(sorts): count(our men in sorts) + count(sorts in our hand)
- when:
    dying: true
    hasHand: true
    forms: any
  write:
    define:
      stock-of(sorts): count(our men in (sorts plus {forms})) + count(sorts in our hand)
- when:
    dying: true
  write:
    ends:
      extinct:
        ahead-of: '{next-end}'
        says: A side that {dies-out} loses.
- when:
    dying: true
    extinctionValue: win
  write:
    ends:
      extinct:
        winner: extinct-side
        says: A side that {dies-out} wins.
- when:
    dying: true
    extinctionValue: draw
  write:
    ends:
      extinct:
        winner: nobody
        says: The game is drawn when a side {dies-out}.
- unless:
    dying: true
  covers:
    - extinctionValue
    - extinctionPieceTypes
    - extinctionPieceCount
    - extinctionOpponentPieceCount
    - extinctionClaim
- when:
    extinctionValue: any
    extinctionPieceTypes: absent
  unless:
    extinctionPseudoRoyal: true
    blastOnCapture: false
  refuse: extinctionPieceTypes
  because: it names a piece that the game lacks, so the game is over before it starts
- when:
    extinctionPieceTypes: has *
  unless:
    extinctionPieceTypes: '*'
  refuse: extinctionPieceTypes
  because: it mixes * with single pieces
