format: 1
name: Half-duck
about: >
  Steps one square diagonally, or leaps two or three along a rank or a file. From Chess with
  Different Armies.
inventor: Ralph Betza

pieces:
  half-duck:
    letter: H
    picture: [duck, small]
    moves: HFD
    says: Steps one square diagonally, or leaps two or three along a rank or a file.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . * . * . .
      * * . @ . * *
      . . * . * . .
      . . . * . . .
      . . . * . . .
