# Lines along which some pieces also move diagonally, as in a janggi palace.

- covers: [diagonalLines]

# The king of the built-in xiangqi moves as a wazir does; one that a file gives as "W" has no diagonals.
- each: pieces
  when:
    - it: wazir
      diagonalLines: any
    - it: king
      it.betza: W
      it.built-in: true
      diagonalLines: any
  let:
    followers: '{it}'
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
  let:
    followers: '{it}'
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
  let:
    followers: '{it}'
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
  let:
    followers: '{it}'
  write:
    pieces:
      '{it}':
        moves:
          hop: pR
          diagonal:
            betza: pB
            from: diagonal-lines

- when:
    followers: any
  write:
    define:
      diagonal-lines: '{diagonalLines}'
    rules:
      keep-to-lines:
        unable: diagonal and not target in diagonal-lines
        says: Some pieces also move diagonally, from one marked square to another.

- when:
    pieces: has soldier
    soldierPromotionRank: '> 1'
    diagonalLines: any
  refuse: diagonalLines
  because: the engine lets an unpromoted soldier capture along them, but not give check
