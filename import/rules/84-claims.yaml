# The ends that a player may claim, which leave the moves legal.

- covers: [nMoveRuleTypes]
  write:
    use:
      draws:
        progress: capture or (target and no origin)
# Only a move that the man cannot take back starts the count again.
- when:
    nMoveRuleTypes: any
  write:
    define:
      irreversible: >
        mover is {nMoveRuleTypes} and not (supposing (remove men; place mover on target)
        then origin reached-by target)
    use:
      draws:
        progress: inherited or irreversible
- each: nMoveRuleTypes
  when:
    it.advances: false
  let:
    roamers: '{it}'
- when:
    nMoveRuleTypes: any
    roamers: none
  write:
    define:
      irreversible: mover is {nMoveRuleTypes}
- when:
    nMoveRuleTypes: any
    passes: true
  write:
    use:
      draws:
        progress: inherited or idler in {nMoveRuleTypes}
# Progress that can be undone.
- let:
    undoable: ''
- when:
    nMoveRuleTypes: any
    passes: true
  let:
    undoable: idler in {nMoveRuleTypes}
- when:
    roamers: any
    undoable: any
  let:
    undoable: '{undoable} or (irreversible and may-return)'
- when:
    roamers: any
    undoable: none
  let:
    undoable: irreversible and may-return
- when:
    undoable: any
    capturesToHand: false
    nFoldRule: '> 1'
  write:
    use:
      fairy-fresh-starts:
        undoable: '{undoable}'
- when:
    nMoveRuleTypes: any
    wallingRule: any
    wallOrMove: true
  write:
    use:
      draws:
        progress: inherited or idler in {nMoveRuleTypes}
# The engine's own pawn promotes whatever promotionPawnTypes says.
- when:
    - pieces: not has pawn
    - nMoveRuleTypesWhite: has pawn
      nMoveRuleTypesBlack: has pawn
  let:
    pawnsAdvance: true
- when:
    piecesPromote: true
    pieceDemotion: false
  write:
    use:
      draws:
        progress: inherited or promote
- when:
    - pawnsChoose: true
    - pawnsStandAndChoose: true
  unless:
    promotionPawnTypes: within nMoveRuleTypes
    roamers: none
    pawnsAdvance: true
  write:
    use:
      draws:
        progress: inherited or promotion

- when:
    nMoveRule: none
  write:
    ends:
      fifty-moves: remove
- when:
    nMoveRule: any
  unless:
    nMoveRule: 50
    materialCounting: none
  write:
    use:
      draws:
        moves: '{nMoveRule}'
    ends:
      fifty-moves:
        winner: '{on-points}'
        says: After {nMoveRule} moves by each side with no progress, {drawn}.

- when:
    nFoldRule: '< 2'
  covers: [nFoldValue, nFoldValueAbsolute, perpetualCheckIllegal]
  write:
    ends:
      repetition: remove
- let:
    repeat-winner: '{on-points}'
    repeat-result: '{drawn}'
- when:
    nFoldValue: draw
  covers: [nFoldValueAbsolute]
- when:
    nFoldValue: loss
  let:
    repeat-winner: us
    repeat-result: the side to move loses
- when:
    nFoldValue: win
  let:
    repeat-winner: them
    repeat-result: the side to move wins
- when:
    nFoldValue: loss
    nFoldValueAbsolute: true
  let:
    repeat-winner: black
    repeat-result: White loses
- when:
    nFoldValue: win
    nFoldValueAbsolute: true
  let:
    repeat-winner: white
    repeat-result: White wins
- when:
    nFoldRule: '> 1'
  unless:
    nFoldRule: 3
    nFoldValue: draw
    materialCounting: none
  write:
    use:
      draws:
        repetitions: '{nFoldRule}'
    ends:
      repetition:
        winner: '{repeat-winner}'
        says: When the same position has stood {nFoldRule} times, {repeat-result}.

- when:
    perpetualCheckIllegal: true
    nFoldRule: '> 1'
    pieces: has king
  let:
    perpetual: true
  write:
    use:
      perpetual-check:
        repetitions: '{nFoldRule}'
- when:
    perpetual: true
    nFoldValue: [win, loss]
  write:
    ends:
      repetition:
        winner: if always-checking(us) then {on-points} else {repeat-winner}
- unless:
    pieces: has king
  covers: [perpetualCheckIllegal]

# The engine asks about the count of moves first.
- when:
    nMoveRule: any
    nFoldRule: '> 1'
    nFoldValue: [win, loss]
  write:
    ends:
      fifty-moves:
        ahead-of: repetition
- when:
    nMoveRule: any
    perpetual: true
  write:
    ends:
      fifty-moves:
        ahead-of: perpetual-check

- when:
    chasingRule: any
  refuse: chasingRule
  because: Rookery cannot say what a chase is, and would judge repetitions otherwise
- when:
    moveRepetitionIllegal: true
  refuse: moveRepetitionIllegal
  because: Janggi's rule on moving to and fro is not supported
- when:
    bikjangRule: true
  refuse: bikjangRule
  because: Janggi's rule on facing kings is not supported
- when:
    shatarMateRule: true
  refuse: shatarMateRule
  because: Shatar's rules of mate are not supported
