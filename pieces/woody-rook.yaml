format: 1
name: Woody rook
about: Steps one square along a rank or a file, or leaps two. From Chess with Different Armies.
inventor: Ralph Betza

pieces:
  woody-rook:
    letter: W
    picture: [tower, wazir]
    also: [wazaba, machine]
    moves: WD
    says: Steps one square along a rank or a file, or leaps two.
    diagram: |
      . . . . . . .
      . . . * . . .
      . . . * . . .
      . * * @ * * .
      . . . * . . .
      . . . * . . .
      . . . . . . .
