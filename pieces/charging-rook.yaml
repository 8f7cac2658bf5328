format: 1
name: Charging rook
about: >
  Slides like a rook forward or sideways, and steps like a king backward. From Chess with Different
  Armies.
inventor: Ralph Betza

pieces:
  charging-rook:
    letter: C
    picture: [lance, rook]
    also: [furlrurlbakking]
    moves: fsRbhK
    says: Slides like a rook forward or sideways, and steps like a king backward.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . * . . .
      * * * @ * * *
      . . * * * . .
      . . . . . . .
