format: 1
name: Short rook
about: Slides up to four squares along a rank or a file. From Chess with Different Armies.
inventor: Ralph Betza

pieces:
  short-rook:
    letter: S
    picture: [rook, small]
    moves: R4
    says: Slides up to four squares along a rank or a file.
    diagram: |
      . . . . . . . . . . .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . * * * * @ * * * * .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . . . . . * . . . . .
      . . . . . . . . . . .
