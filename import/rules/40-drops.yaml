# The hand, drops, and squares from which a man could never move.

- covers:
    - pieceDrops
    - capturesToHand
    - dropLoop
    - dropRegion
    - firstRankPawnDrops
    - promotionZonePawnDrops
    - sittuyinRookDrop
    - dropOppositeColoredBishop
    - dropPromoted
    - dropNoDoubled
    - dropNoDoubledCount
    - mustDrop
    - mustDropType
    - shogiPawnDropMateIllegal
    - immobilityIllegal
  let:
    hasHand: false
    heldAs: victim

- when:
    - pieceDrops: true
      freeDrops: false
    - capturesToHand: true
    - gating: true
      seirawanGating: true
    - fen.held: any
      freeDrops: false
  let:
    hasHand: true
  write:
    pools:
      hand:
        says: The men that you have ready to drop.

- when:
    pieceDrops: true
  write:
    use:
      fairy-drops:
        onto: '{dropRegion}'

- when:
    pieceDrops: true
    freeDrops: true
  write:
    use:
      drops:
        pool: '{pieces:plain}'
    actions:
      drop:
        do: place piece on target
        says: Instead of moving, you may put a new man on an empty square.

- when:
    freeDrops: true
    capturesToHand: true
  refuse: capturesToHand
  because: a hand is not supported in a game whose drops need none

- when:
    freeDrops: true
    pieceDrops: false
  covers: [freeDrops]

- when:
    capturesToHand: true
    dropLoop: false
    pawnsChoose: true
  let:
    heldAs: if taken in promoted then their-pawn else victim
  write:
    use:
      fairy-promoted-pawns:
        pawns: '{mainPawnType:plain}'

- when:
    capturesToHand: true
    dropLoop: false
    pawnsChoose: true
    mainPawnType: [none, absent]
  refuse: capturesToHand
  because: a captured piece that was once a pawn would go to the hand as a piece that the game lacks

- when:
    capturesToHand: true
    piecesPromote: true
    pawnsChoose: false
  let:
    heldAs: unpromoted-form(victim)

- when:
    capturesToHand: true
    piecesPromote: true
    pawnsChoose: true
  let:
    heldAs: if taken in promoted then their-pawn else unpromoted-form(victim)
  write:
    rules:
      unmark-promoted:
        when: promote
        do: set promoted(target) to false
        says: A piece that promotes again is no longer a pawn to its captor.

- when:
    capturesToHand: true
    piecesPromote: true
    dropLoop: true
  refuse: dropLoop
  because: it is not supported together with promotedPieceType

- when:
    capturesToHand: true
    pieceDrops: false
  refuse: capturesToHand
  because: it is supported only together with pieceDrops

- when:
    capturesToHand: true
  write:
    use:
      captures-to-hand:
        held-as: '{heldAs}'

- when:
    pieceDrops: true
    pieces: has pawn
    firstRankPawnDrops: false
  write:
    use:
      fairy-pawn-drops:
        barred: rank-1

- when:
    pieceDrops: true
    pieces: has pawn
    promotionZonePawnDrops: false
    promotionRegion: any
  let:
    zoneBarsPawns: true
  write:
    use:
      fairy-pawn-drops:
        barred: '{promotionRegion}'

- when:
    zoneBarsPawns: true
    firstRankPawnDrops: false
  write:
    use:
      fairy-pawn-drops:
        barred: rank-1 plus {promotionRegion}

- each: pieces
  when:
    pieceDrops: true
    it.region: not all
  write:
    rules:
      drop-within-region:
        forbid: drop and not target in confinement.regions(piece)
        says: A man may be dropped only where he may move.

- when:
    pieceDrops: true
    pieces: has rook
    sittuyinRookDrop: true
  write:
    rules:
      rook-on-first-rank:
        forbid: piece is rook and not target in rank-1
        says: A rook may be dropped only on the first rank.

- when:
    pieceDrops: true
    dropNoDoubled: any
  write:
    rules:
      no-doubling:
        forbid: piece is {dropNoDoubled} and count(our men in {dropNoDoubled} in same-file(target)) >= {dropNoDoubledCount}
        says: A {dropNoDoubled:words} may not be dropped on a file where you have {dropNoDoubledCount} already.

- when:
    pieceDrops: true
    dropNoDoubled: any
    dropNoDoubledCount: none
  write:
    rules:
      no-doubling:
        forbid: piece is {dropNoDoubled}
        says: A {dropNoDoubled:words} may not be dropped.

- when:
    pieceDrops: true
    pieces: has bishop
    dropOppositeColoredBishop: true
  write:
    use: [fairy-bishop-drops]

- when:
    pieceDrops: true
    piecesPromote: true
    dropPromoted: true
  write:
    rules:
      drop-promoted:
        when: drop and promoted-form(piece)
        optional: true
        do: change target into promoted-form(piece)
        uci: '+{piece}@{target}'
        san: '+{piece}@{target}'
        says: A man may be dropped in his promoted form.

- when:
    pieceDrops: true
    pieces: has king
    dropChecks: false
  write:
    rules:
      no-drop-checks:
        forbid: drop and after(attacked(their king))
        says: A drop may not give check.

- when:
    pieceDrops: true
    pieces: has king
    shogiPawnDropMateIllegal: true
  unless:
    pieces: not has shogiPawn
  write:
    rules:
      pawn-drop-mate:
        forbid: >
          piece is shogi-pawn and target in behind(their king)
          and after(target in shogi-pawn and mated) without pawn-drop-mate
        says: A dropped pawn may not give mate.

- when:
    pieceDrops: true
    mustDrop: true
    mustDropType: '*'
  write:
    rules:
      must-drop:
        prefer: drop
        says: If you can drop a man, you must.

- when:
    pieceDrops: true
    mustDrop: true
    mustDropType: any
  unless:
    mustDropType: '*'
  write:
    rules:
      must-drop:
        prefer: piece is {mustDropType:plain}
        says: If you can drop a {mustDropType}, you must.
      drop-it-first:
        forbid: drop and {mustDropType:plain} in our hand and not piece is {mustDropType:plain}
        says: While you hold a {mustDropType}, you may drop nothing else.

- when:
    twoBoards: true
  refuse: twoBoards
  because: Rookery plays on one board, so no partner's captures would fill the hand

- when:
    pieceDrops: true
    mustDrop: true
    mustCapture: true
  refuse: mustDrop
  because: the engine does not settle whether it or mustCapture comes first

- each: kinds
  when:
    immobilityIllegal: true
    it.dead-end: any
  write:
    use:
      fairy-dead-ends:
        squares:
          '{it}': '{it.dead-end}'

# On a small board, even a leaper that goes every way may have no room.
- each: kinds
  when:
    - immobilityIllegal: true
      it.custom: true
    - immobilityIllegal: true
      maxRank: '< 6'
    - immobilityIllegal: true
      maxFile: '< 6'
  unless:
    - it.steps: [K, W, F, WfF, fWF, has K]
    - it.dead-end: any
  write:
    use:
      fairy-dead-ends:
        squares:
          '{it}': anywhere where no leap-from(it; {it.steps})

- each: kinds
  when:
    immobilityIllegal: true
    it.steps: none
  write:
    use:
      fairy-dead-ends:
        squares:
          '{it}': anywhere

- when:
    immobilityIllegal: true
  write:
    use:
      fairy-dead-ends:
        moves: '{unchanged}'

- when:
    immobilityIllegal: true
    pieceDrops: true
  write:
    use:
      fairy-dead-ends:
        drops: drop

- when:
    capturesToHand: true
    dropLoop: false
    pawnsChoose: true
    mainPawnType: not same
  refuse: capturesToHand
  because: it is not supported where the two sides have different pawns
