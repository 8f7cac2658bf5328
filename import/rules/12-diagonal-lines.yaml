# Lines along which some pieces also move diagonally, as in a janggi palace.

- covers: [diagonalLines]

- each: pieces
  when:
    it: wazir
    diagonalLines: any
  write:
    pieces:
      '{it}':
        moves:
          step: W
          diagonal:
            betza: F
            from: diagonal-lines
        diagram: remove

- each: pieces
  when:
    it: soldier
    diagonalLines: any
  write:
    pieces:
      '{it}':
        moves:
          diagonal:
            betza: fF
            from: diagonal-lines
        diagram: remove

- each: pieces
  when:
    it: rook
    diagonalLines: any
  write:
    pieces:
      '{it}':
        moves:
          slide: R
          diagonal:
            betza: B
            from: diagonal-lines
        diagram: remove

- each: pieces
  when:
    it: janggiCannon
    diagonalLines: any
  write:
    pieces:
      '{it}':
        moves:
          hop: pR
          diagonal:
            betza: pB
            from: diagonal-lines

- each: pieces
  when:
    it: [wazir, soldier, rook, janggiCannon]
    diagonalLines: any
  write:
    define:
      diagonal-lines: '{diagonalLines}'
    rules:
      keep-to-lines:
        unable: diagonal and not target in diagonal-lines
        says: Some pieces also move diagonally, from one marked square to another.

- each: pieces
  when:
    it: king
    it.betza: W
    diagonalLines: any
  refuse: diagonalLines
  because: the engine's own king of one straight step follows them, and one given as "W" does not

- when:
    pieces: has soldier
    soldierPromotionRank: '> 1'
    diagonalLines: any
  refuse: diagonalLines
  because: the engine lets an unpromoted soldier capture along them, but not give check
