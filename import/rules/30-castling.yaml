# Castling. Its options do nothing in a game that lacks it.

- covers:
    - castling
    - chess960
    - castlingDroppedPiece
    - castlingKingsideFile
    - castlingQueensideFile
    - castlingRank
    - castlingKingFile
    - castlingKingPiece
    - castlingRookKingsideFile
    - castlingRookQueensideFile
    - castlingRookPieces
    - oppositeCastling
  let:
    castles: false
    rights: '-'

- when:
    castling: true
    castlingKingPiece: any
    castlingRookPieces: any
  let:
    castles: true
    rights: '{fen.castling}'
  write:
    use:
      castling:
        kings: '{castlingKingPiece:plain}'
        partners: '{castlingRookPieces:plain}'
      fairy-castling:
        on-rank: '{castlingRank}'
        kingside-file: '{castlingKingsideFile}'
        queenside-file: '{castlingQueensideFile}'

- when:
    castles: true
    castlingKingFile: not default
  write:
    use:
      fairy-castling:
        king-file: '{castlingKingFile}'

- when:
    - castles: true
      castlingRookKingsideFile: not default
    - castles: true
      castlingRookQueensideFile: not default
  write:
    use:
      fairy-castling:
        first-partner-file: '{castlingRookQueensideFile}'
        last-partner-file: '{castlingRookKingsideFile}'

- when:
    castles: true
    chess960: true
  write:
    use:
      fairy-castling:
        written-to-partner: true

- when:
    castles: true
    pieces: has king
    castlingKingPiece: not king
  refuse: castlingKingPiece
  because: the engine castles with another piece only while a side has no king

- when:
    castles: true
    oppositeCastling: true
  write:
    rules:
      opposite-castling:
        when: castle
        do: set unmoved(their castling.partners where (file(it) > file(their castling-king)) = kingside) to false
        says: Once you castle, your opponent may not castle on the same wing.

- when:
    castles: true
    pieces: has king
    flyingGeneral: true
  write:
    rules:
      castle-unseen:
        forbid: castle and ((origin between target) where faces-their-king(it))
        says: A king may not castle across an open line to the other king.

- when:
    castles: true
    castlingDroppedPiece: true
    pieceDrops: true
  write:
    use: [fairy-dropped-castling]
