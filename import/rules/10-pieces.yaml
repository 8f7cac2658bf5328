# The pieces, where they may go, and the king.

- each: pieces
  when:
    it.usual: any
  write:
    use: ['{it}']

- each: pieces
  when:
    it.usual: any
  unless:
    it.letter: is it.usual
  write:
    pieces:
      '{it}':
        letter: '{it.letter}'

- each: pieces
  when:
    it.usual: none
  write:
    pieces:
      '{it}':
        letter: '{it.letter}'

- each: pieces
  when:
    it.usual: none
    it.custom: false
  write:
    pieces:
      '{it}':
        picture: '{it.picture}'

- each: pieces
  when:
    - it.usual: none
      it.first-moves: none
    - it.custom: true
      it.first-moves: none
  write:
    pieces:
      '{it}':
        moves: '{it.moves}'

- each: pieces
  when:
    it: king
    it.custom: true
  write:
    pieces:
      king:
        says: The royal piece.
        diagram: remove

# The engine allows a first move from the squares of the double step, moved or not.
- each: pieces
  when:
    it.first-moves: any
  write:
    pieces:
      '{it}':
        moves:
          step: '{it.moves}'

- each: pieces
  when:
    it: king
    it.first-moves: any
  refuse: it
  because: a first move for the king is not supported

- each: kinds
  when:
    it.promoted: true
  write:
    pieces:
      '{it}':
        letter: '{it.letter}'
        like: '{it.type}'
        picture: '{it.picture}'

- covers: [soldierPromotionRank]

- when:
    pieces: has soldier
  write:
    pieces:
      soldier:
        moves:
          sidestep:
            from: anywhere
        says: Steps one square forward or sideways.
        diagram: remove

- when:
    pieces: has soldier
    soldierPromotionRank: '> 1'
  write:
    pieces:
      soldier:
        moves:
          sidestep:
            from: anywhere where rank(it) >= {soldierPromotionRank}
        says: Steps one square forward or, from rank {soldierPromotionRank} on, sideways.

- each: kinds
  when:
    it: janggiCannon
  let:
    janggiCannons: '{it}'

- when:
    pieces: has janggiCannon
  write:
    rules:
      cannon-against-cannon:
        unable: mover is {janggiCannons} and {janggiCannons} in target plus (origin between target)
        says: A janggi cannon neither hops over another nor takes one.

- each: kinds
  unless:
    it.region: all
  let:
    confined: '{it}'
  write:
    use:
      confinement:
        regions:
          '{it}': '{it.region}'

- each: pieces
  when:
    it: pawn
    it.region: not all
    doubleStep: true
  refuse: it
  because: a mobility region for a pawn that may step twice is not supported

- write:
    use: [fairy-check]

- when:
    pieces: has king
  write:
    use:
      fairy-check:
        kings: our king

# These concern only the engine's king, and do nothing in a game without one.
- covers: [flyingGeneral, checking, dropChecks, makpongRule]

- when:
    pieces: has king
    makpongRule: true
  write:
    rules:
      stand-and-fight:
        forbid: mover is king and in-check(us) and not attacked(our king) = target
        says: A king in check may move only to take the one man who checks him.

- when:
    pieces: has king
    checking: false
  write:
    rules:
      no-checks:
        forbid: after(attacked(their king))
        says: You may not give check.

- when:
    mustCapture: true
  write:
    use: [forced-captures]

- each: pieces
  when:
    it.region: not all
    pieces: has king
  unless:
    it: king
  let:
    confinedCheckers: '{it}'

- when:
    confinedCheckers: any
    checking: false
  refuse: checking
  because: the engine would ban a check even on a king who stands outside the piece's mobility region

- when:
    confinedCheckers: any
    dropChecks: false
    pieceDrops: true
  refuse: dropChecks
  because: the engine would ban a check even on a king who stands outside the piece's mobility region
