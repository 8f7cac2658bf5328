format: 1
name: Bede
about: >
  Slides like a bishop, or leaps two squares along a rank or a file. From Chess with Different
  Armies.
inventor: Ralph Betza

pieces:
  bede:
    letter: D
    picture: [bishop, tower]
    moves: BD
    says: Slides like a bishop, or leaps two squares along a rank or a file.
    diagram: |
      * . . . . . *
      . * . * . * .
      . . * . * . .
      . * . @ . * .
      . . * . * . .
      . * . * . * .
      * . . . . . *
