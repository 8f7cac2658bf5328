format: 1
name: Promoted pawns, as in Fairy-Stockfish
about: Marks the pieces that were once pawns, with `~` in a FEN. To its captor, such a piece is `their-pawn`.

params:
  pawns: pawn

define:
  their-pawn: pawns

state:
  promoted:
    per: man
    start: false
    fen:
      suffix: '~'
    says: The pieces that were once pawns.

rules:
  mark-promoted:
    when: promotion
    do: set promoted(target) to true
    says: A promoted piece is marked, since it is still a pawn to its captor.
