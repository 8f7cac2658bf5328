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
- when:
    nMoveRuleTypes: pawn
    pieces: has pawn
  write:
    define:
      irreversible: mover is pawn
- when:
    nMoveRuleTypes: any
    passes: true
  write:
    use:
      draws:
        progress: inherited or idler in {nMoveRuleTypes}
# The engine looks for a repetition only as far back as the last progress, which some men can undo.
- let:
    undoable: ''
- when:
    nMoveRuleTypes: any
    passes: true
  let:
    undoable: idler in {nMoveRuleTypes}
- each: nMoveRuleTypes
  when:
    it.custom: true
  let:
    roamers: '{it}'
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
    state:
      fresh-starts:
        start: 0
        says: How many moves have counted as progress, though they can be undone.
    rules:
      start-afresh:
        when: '{undoable}'
        do: set fresh-starts to fresh-starts + 1
        says: After a move that counts as progress, no earlier position counts toward a repetition.
- when:
    roamers: any
    capturesToHand: false
    nFoldRule: '> 1'
  write:
    define:
      may-return: >
        not capture and (rank(target) <= rank(origin) or (supposing (remove men; place mover on target)
        then (anywhere reached-by target) where rank(it) < rank(target)))
- when:
    nMoveRuleTypes: any
    wallingRule: any
    wallOrMove: true
  write:
    use:
      draws:
        progress: inherited or idler in {nMoveRuleTypes}
- when:
    promotedPieceType: any
    pieceDemotion: false
  write:
    use:
      draws:
        progress: inherited or (origin and after(kind(target)) except mover)
- when:
    promotionPieceTypes: any
    promotionPawnTypes: any
  unless:
    - promotedPieceType: any
      pieceDemotion: false
    - promotionPawnTypes: pawn
      nMoveRuleTypes: pawn
  write:
    use:
      draws:
        progress: inherited or (mover is {promotionPawnTypes} and after(kind(target)) except mover)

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
    countingRule: any
  refuse: countingRule
  because: Rookery does not keep the engine's count, and would draw other games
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
