# Promotion as in chess, by choice, and as in shogi, by table.
# `unchanged` holds for a move that leaves the man what he was.

- covers:
    - promotionRegion
    - promotionPawnTypes
    - promotionPieceTypes
    - mainPawnType
    - mandatoryPawnPromotion
    - mandatoryPiecePromotion
    - piecePromotionOnCapture
    - pieceDemotion
    - promotionLimit
    - promotedPieceType
  let:
    unchanged: ordinary
    promoters: '{promotionPawnTypes}'
    pawnsArrive: false
    pawnsChoose: false
    piecesPromote: false

# The engine's own pawn promotes whatever promotionPawnTypes says.
- when:
    pieces: has pawn
  unless:
    promotionPawnTypesWhite: has pawn
    promotionPawnTypesBlack: has pawn
  let:
    promoters: pawn plus {promotionPawnTypes}

- when:
    - pieces: has pawn
      promotionRegion: any
    - promotionPawnTypes: any
      promotionRegion: any
  unless:
    sittuyinPromotion: true
  let:
    pawnsArrive: true

- when:
    sittuyinPromotion: true
    pieces: has pawn
    promotionPieceTypes: any
  let:
    pawnsStandAndChoose: true
  write:
    use:
      fairy-sittuyin-promotion:
        zone: '{promotionRegion}'
        kinds: '{promotionPieceTypes:list}'

- when:
    - sittuyinPromotion: true
      promotionPawnTypes: not within pawn
    - sittuyinPromotion: true
      promotionPieceTypes: has king
    - sittuyinPromotion: true
      promotedPieceType: any
    - sittuyinPromotion: true
      capturesToHand: true
    - sittuyinPromotion: true
      extinctionPseudoRoyal: true
    - sittuyinPromotion: true
      wallingRule: any
    - sittuyinPromotion: true
      flipEnclosedPieces: any
    - sittuyinPromotion: true
      confined: any
  refuse: sittuyinPromotion
  because: >
    it is supported only for the engine's own pawn, and not together with promotedPieceType,
    capturesToHand, pseudo-royal pieces, walls, flips or a mobility region

- when:
    pawnsArrive: true
    promotionPieceTypes: any
  let:
    pawnsChoose: true
    unchanged: ordinary and not promotion
  write:
    use:
      promotion:
        who: '{promoters}'
        zone: '{promotionRegion}'
        kinds: '{promotionPieceTypes:plain}'
    rules:
      promotion:
        when: ordinary and mover is promotion.who and target in promotion.zone
        says: A pawn that reaches the promotion zone, but not en passant, becomes a piece of its player's choice.

- when:
    pawnsChoose: true
    promotionPieceTypes: same
  write:
    use:
      promotion:
        kinds: '{promotionPieceTypes:list}'

- when:
    pawnsChoose: true
    promotionPieceTypes: has king
  refuse: promotionPieceTypes
  because: the engine allows a side only one king

- each: promotedPieceType
  when:
    - it: king
    - to: king
  refuse: promotedPieceType
  because: the engine's king neither promotes nor comes by promotion

- each: promotedPieceType
  when:
    - promotedPieceType: has to
    - to: pawn
    - promotionPawnTypes: has to
  refuse: promotedPieceType
  because: a promoted piece that can promote again is not supported

- each: promotedPieceType
  write:
    use:
      promotion-by-table:
        becomes:
          '{it}': '{it.promotes}'

- when:
    promotedPieceType: any
  let:
    piecesPromote: true
    unchanged: '{unchanged} and not promote'
  write:
    use:
      fairy-piece-promotion:
        zone: '{promotionRegion}'

- when:
    piecesPromote: true
    pieces: has pawn
  write:
    use:
      fairy-piece-promotion:
        pawns: pawn

- when:
    piecesPromote: true
    piecePromotionOnCapture: true
  write:
    use:
      fairy-piece-promotion:
        moves: ordinary and capture

- when:
    piecesPromote: true
    pawnsChoose: true
  write:
    rules:
      one-promotion:
        forbid: promotion and promote
        says: A man promotes in only one way at a time.

- when:
    piecesPromote: true
    pieceDemotion: true
  let:
    unchanged: '{unchanged} and not demote'
  write:
    use: [fairy-demotion]

- when:
    pawnsChoose: true
    pieceDemotion: true
  refuse: pieceDemotion
  because: the engine cannot demote a piece that a pawn chose to become

- when:
    piecesPromote: true
    mandatoryPiecePromotion: true
  write:
    rules:
      must-turn:
        forbid: '{unchanged} and may-turn and not mover is fairy-piece-promotion.pawns'
        says: A piece that can promote, or turn back, must.

- when:
    - pawnsChoose: true
      mandatoryPawnPromotion: false
    - pawnsChoose: true
      piecesPromote: true
  write:
    rules:
      promotion:
        optional: true

- when:
    pawnsArrive: true
    mandatoryPawnPromotion: true
  unless:
    pawnsChoose: true
    piecesPromote: false
  write:
    rules:
      must-promote:
        forbid: '{unchanged} and mover is {promoters} and target in {promotionRegion}'
        says: A pawn may enter the promotion zone only by promoting.

- each: promotionLimit
  when:
    - pawnsChoose: true
    - pawnsStandAndChoose: true
    - piecesPromote: true
  write:
    use:
      fairy-promotion-limit:
        most:
          '{it}': '{to}'

- each: kinds
  when:
    it.promoted: true
    promotionLimit: any
  write:
    use:
      fairy-promotion-limit:
        counts-as:
          '{it}': '{it.type}'

- when:
    - pawnsChoose: true
      promotionLimit: any
    - pawnsStandAndChoose: true
      promotionLimit: any
  write:
    rules:
      promotion-limit:
        forbid: promotion and at-limit(new)
        says: A pawn may not become a piece of which its side has the most allowed.

- when:
    piecesPromote: true
    promotionLimit: any
  write:
    use:
      fairy-piece-promotion:
        barred: at-limit(promoted-form(mover))
