# Rights that a man has until he first moves: to let another in, or to leap as in Ouk Chatrang.

- when:
    gating: true
    seirawanGating: true
  let:
    gatesOpen: true
  write:
    use:
      fairy-gating:
        onto: '{dropRegion}'

- when:
    gatesOpen: true
    castles: true
  write:
    use: [fairy-gated-castling]

# A capture may yet fill an empty hand.
- when:
    gatesOpen: true
    capturesToHand: true
  write:
    state:
      gates:
        matters: our men
        fen:
          file-letters: our men in it where rank(it) = fairy-gates.on-rank

- when:
    gatesOpen: true
    pieces: has pawn
    capturesToHand: true
    firstRankPawnDrops: false
  write:
    rules:
      no-gated-pawn:
        forbid: gated is pawn
        says: A pawn may not enter in that way.

- when:
    gatesOpen: true
    checkCounting: true
    pieces: has king
  write:
    rules:
      count-check:
        when: after(in-check(them)) or ungated-check(them)

- when:
    - gatesOpen: true
      castlingRank: not default
    - gatesOpen: true
      checking: false
    - gatesOpen: true
      promotedPieceType: any
    - gatesOpen: true
      enclosingDrop: any
    - gatesOpen: true
      dropNoDoubled: any
    - gatesOpen: true
      freeDrops: true
    - gatesOpen: true
      flyingGeneral: true
    - gatesOpen: true
      castlingDroppedPiece: true
    - gatesOpen: true
      oppositeCastling: true
    - gatesOpen: true
      castlingWins: not default
    - gatesOpen: true
      confined: any
  refuse: seirawanGating
  because: >
    it is not supported together with castlingRank, checking, promotedPieceType, enclosingDrop,
    dropNoDoubled, flyingGeneral, castlingDroppedPiece, oppositeCastling, castlingWins or a mobility region

- each: pieces
  when:
    gatesOpen: true
    it.betza: [has p, has g]
  refuse: seirawanGating
  because: >
    it is not supported together with a piece that hops, since the engine lets a man enter as the
    screen for an attack on his own king

- when:
    - gatesOpen: true
      fen.held: [has king, has pawn]
    - gatesOpen: true
      fen.gated: [has pawn, has promotionPawnTypes]
  refuse: seirawanGating
  because: it is not supported with a king or a pawn in hand at the start, or a pawn on a gate

- when:
    gatesOpen: true
    castles: true
    fen.gated: has castlingRookPieces
    fen.castling: [has K, has Q, has k, has q]
  refuse: startFen
  because: with gating, its rooks must be marked either all by K and Q, or all by their files

- when:
    gating: true
    cambodianMoves: true
  let:
    firstLeaps: true
  write:
    use:
      fairy-gates:
        on-rank: '{castlingRank}'

- when:
    firstLeaps: true
    pieces: has king
  write:
    pieces:
      king:
        moves:
          step: K
          leap:
            betza: mfsN
            from: gates
        says: Steps one square, or on his first move leaps as a knight to an empty square of the next rank.
        diagram: remove
    rules:
      no-leap-from-check:
        forbid: mover is king and leap and in-check(us)
        says: The king may not leap out of check.
      rook-in-line:
        when: mover is {rook} and their king in same-file(target) plus same-rank(target)
        do: set gates(their king) to false
        says: A king loses his leap when an enemy rook moves to his rank or file.

- when:
    firstLeaps: true
    pieces: has fers
  write:
    pieces:
      ferz:
        moves:
          step: F
          leap:
            betza: mfD
            from: gates
        says: Steps one square diagonally, or on its first move leaps to the second square ahead, if that is empty.
        diagram: remove

- each: pieces
  when:
    - firstLeaps: true
      it: king
      it.custom: true
    - firstLeaps: true
      castles: true
    - firstLeaps: true
      gatesOpen: true
    - firstLeaps: true
      promotedPieceType: any
    - firstLeaps: true
      confined: any
  let:
    leapsClash: true

- when:
    leapsClash: any
  refuse: cambodianMoves
  because: >
    it is not supported together with castling, seirawanGating, promotedPieceType, a mobility region
    or a king with other moves

- when:
    - gatesOpen: true
    - firstLeaps: true
  let:
    hasGates: true

- when:
    hasGates: true
    castles: false
  let:
    rights: '{fen.gates}'

# The engine keeps a gate on its square, whatever becomes of the man there.
- when:
    - hasGates: true
      blastOnCapture: true
    - hasGates: true
      flipEnclosedPieces: any
    - hasGates: true
      pass: any
    - hasGates: true
      passOnStalemate: any
  refuse: gating
  because: it is not supported together with blasts, flips or passing

- when:
    gating: false
  covers: [seirawanGating, cambodianMoves]

- when:
    gating: true
    castles: false
  covers: [gating]
