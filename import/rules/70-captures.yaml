# What a capture does besides taking a man, and what a landing man flips.

- when:
    blastOnCapture: true
  write:
    use:
      blast:
        sheltered: no-kind
    rules:
      blow-up:
        says: A capture removes the captor too, and every man on the squares around him.
- when:
    blastOnCapture: true
    pieces: has pawn
  write:
    use:
      blast:
        sheltered: pawn
    rules:
      blow-up:
        says: A capture removes the captor too, and every man but pawns on the squares around him.
- when:
    blastOnCapture: true
    blastImmuneTypes: any
  write:
    use:
      blast:
        immune: '{blastImmuneTypes}'
    rules:
      blow-up:
        says: A capture blows up the captor and the pieces around him, but never a {blastImmuneTypes:words}.
- when:
    blastOnCapture: false
  covers: [blastImmuneTypes, petrifyBlastPieces]
- when:
    blastOnCapture: true
    pieces: has king
  refuse: blastOnCapture
  because: the engine lets a blast remove a real king, and cannot play on; use a pseudo-royal commoner
- when:
    blastOnCapture: true
    capturesToHand: true
  write:
    define:
      bystanders: men next-to target except blast.sheltered plus taken
      lost-to-blast(side): (bystanders plus origin) in men of side
      hand-over(side): >
        add lost-to-blast(side) except promoted to hand of other(side);
        for lost-to-blast(side) in promoted do add {mainPawnType:plain} to hand of other(side)
    rules:
      blast-into-hand:
        when: capture
        do: hand-over(us); hand-over(them)
        says: Each man that a blast removes goes to his opponent's hand.
- when:
    blastOnCapture: true
    capturesToHand: true
  unless:
    pawnsChoose: true
    piecesPromote: false
    dropLoop: false
    blastImmuneTypes: none
  refuse: blastOnCapture
  because: with capturesToHand it needs promotion as in chess, and no dropLoop or blastImmuneTypes
- when:
    blastOnCapture: true
    blastImmuneTypes: any
    extinctionPseudoRoyal: true
  refuse: blastImmuneTypes
  because: it is not supported together with pseudo-royal pieces

- when:
    mutuallyImmuneTypes: any
  write:
    rules:
      like-spares-like:
        forbid: mover is {mutuallyImmuneTypes} and victim is mover and taken = target
        says: A {mutuallyImmuneTypes:words} may not take one of his own kind, except en passant.
- when:
    mutuallyImmuneTypes: any
    promotedPieceType: any
  refuse: mutuallyImmuneTypes
  because: it is not supported together with promotedPieceType

- when:
    petrifyOnCaptureTypes: any
  write:
    pieces:
      wall:
        letter: '*'
        neutral: true
        says: Blocks its square, and cannot be taken.
    rules:
      petrify:
        when: capture and mover is {petrifyOnCaptureTypes}
        do: place wall on target
        says: A {petrifyOnCaptureTypes:words} that captures turns into a wall.
# The engine judges a royal man's safety before the wall stands.
- when:
    petrifyOnCaptureTypes: any
    extinctionPseudoRoyal: true
  write:
    rules:
      petrify:
        when: inherited and not leaves-exposed
# A pseudo-royal man who would turn to stone cannot capture, so he is no threat.
- each: petrifyOnCaptureTypes
  when:
    extinctionPseudoRoyal: true
    extinctionPieceTypes: has it
  let:
    harmless: '{it}'
- when:
    - petrifyOnCaptureTypes: any
      pieces: has king
    - harmless: any
      extinctionPieceTypes: '*'
    - harmless: any
      petrifyOnCaptureTypes: '*'
  refuse: petrifyOnCaptureTypes
  because: it is not supported with a real king, or with * for pseudo-royal pieces
- when:
    - petrifyOnCaptureTypes: any
      wallingRule: any
    - petrifyOnCaptureTypes: any
      capturesToHand: true
    - petrifyOnCaptureTypes: any
      blastImmuneTypes: any
  refuse: petrifyOnCaptureTypes
  because: it is not supported together with wallingRule, capturesToHand or blastImmuneTypes
- when:
    - petrifyOnCaptureTypes: any
      promotedPieceType: any
    - promotionPawnTypes: has petrifyOnCaptureTypes
      promotionPieceTypes: not within petrifyOnCaptureTypes
    - promotionPawnTypes: not within petrifyOnCaptureTypes
      promotionPieceTypes: has petrifyOnCaptureTypes
      blastOnCapture: true
  refuse: petrifyOnCaptureTypes
  because: a man must petrify both before and after his promotion, or neither

- when:
    enclosingDrop: reversi
  write:
    use:
      flips:
        flipped: nothing
- when:
    flipEnclosedPieces: reversi
  write:
    use:
      flips:
        flipped: outflanked(target)
- when:
    flipEnclosedPieces: ataxx
  write:
    use:
      flips:
        flipped: men next-to target
    rules:
      flip:
        says: Enemies next to the square where a man lands become yours.
- when:
    flipEnclosedPieces: quadwrangle
  write:
    use:
      flips:
        flipped: if origin or our men next-to target then men next-to target else nothing
    rules:
      flip:
        says: Enemies next to a man become yours if he has moved there, or is dropped beside a friend.
- when:
    - flipEnclosedPieces: any
      pieces: has king
    - flipEnclosedPieces: any
      extinctionPseudoRoyal: true
    - flipEnclosedPieces: any
      blastOnCapture: true
    - flipEnclosedPieces: [snort, anyside, top]
  refuse: flipEnclosedPieces
  because: only reversi, ataxx and quadwrangle flip, and not in a game with royal pieces or blasts
