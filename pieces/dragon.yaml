format: 1
name: Dragon
about: Moves as a knight, or as a pawn that neither steps twice nor promotes. From chess problems.

pieces:
  dragon:
    letter: D
    picture: dragon
    moves: NfmWfcF
    says: Moves as a knight, or as a pawn that neither steps twice nor promotes.
    diagram: |
      . . * . * . .
      . * x o x * .
      . . . @ . . .
      . * . . . * .
      . . * . * . .
