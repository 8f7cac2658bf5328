format: 1
name: Fibnif
about: >
  Steps one square diagonally, or makes one of the four narrow leaps of a knight. From Chess with
  Different Armies.
inventor: Ralph Betza

pieces:
  fibnif:
    letter: F
    picture: [ferz, knight]
    moves: vNF
    says: Steps one square diagonally, or makes one of the four narrow leaps of a knight.
    diagram: |
      . . . . . . .
      . . * . * . .
      . . * . * . .
      . . . @ . . .
      . . * . * . .
      . . * . * . .
      . . . . . . .
