# Double and triple steps, and en passant.

- covers: [doubleStep, doubleStepRegion, tripleStepRegion, enPassantRegion, enPassantTypes]
  let:
    longSteps: false
    passing: double-step
    takers: '{enPassantTypes}'
    takesInPassing: false

- when:
    pieces: has pawn
  write:
    use: [fairy-pawn-notation]

- when:
    pieces: has pawn
    doubleStep: true
    doubleStepRegion: any
  let:
    longSteps: true
    usualStep: '{doubleStepRegion}'

- when:
    longSteps: true
  unless:
    usualStep: rank-2
  write:
    use:
      fairy-double-step:
        squares: '{doubleStepRegion}'

- when:
    pieces: has pawn
    longSteps: false
  write:
    use: [fairy-single-step]

- each: pieces
  when:
    it.first-moves: any
    doubleStep: true
    doubleStepRegion: any
  write:
    pieces:
      '{it}':
        moves:
          double-step:
            betza: '{it.first-moves}'
            from: '{doubleStepRegion}'

- each: pieces
  when:
    - it.first-moves: any
      doubleStep: true
      doubleStepRegion: any
    - it: pawn
      longSteps: true
  let:
    passers: '{it}'

- when:
    passers: any
  let:
    longSteps: true

- when:
    pieces: has pawn
    tripleStepRegion: any
    longSteps: false
  refuse: tripleStepRegion
  because: a triple step without a double step is not supported

- when:
    pieces: has pawn
    tripleStepRegion: any
  let:
    passing: double-step or triple-step
  write:
    use:
      fairy-double-step:
        squares: '{doubleStepRegion}'
    pieces:
      pawn:
        moves:
          triple-step:
            betza: fmnH
            from: '{tripleStepRegion}'
        says: Steps forward, or two or three times from certain squares, and captures one step diagonally forward.

# The engine's own pawn takes en passant whatever enPassantTypes says.
- when:
    pieces: has pawn
  unless:
    enPassantTypesWhite: has pawn
    enPassantTypesBlack: has pawn
  let:
    takers: pawn plus {enPassantTypes}

- when:
    - longSteps: true
      enPassantRegion: any
      pieces: has pawn
    - longSteps: true
      enPassantRegion: any
      enPassantTypes: any
  let:
    takesInPassing: true
  write:
    use:
      en-passant:
        passing: '{passing}'
        takers: '{takers}'
        passers: '{passers}'
      fairy-en-passant:
        region: '{enPassantRegion}'
        pawns: '{pawn}'

- when:
    pieces: has king
    flyingGeneral: true
  write:
    use: [fairy-facing-kings]

- when:
    pieces: has king
    flyingGeneral: true
    takesInPassing: true
  write:
    use:
      fairy-facing-kings:
        excused: en-passant
