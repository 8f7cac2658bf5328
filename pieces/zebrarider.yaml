format: 1
name: Zebrarider
about: >
  Makes zebra's leaps in one line, as long as the squares that it lands on are empty. From chess
  problems.

pieces:
  zebrarider:
    letter: Z
    picture: [zebra, text ZZ]
    moves: ZZ
    says: Makes zebra's leaps in one line, as long as the squares that it lands on are empty.
    diagram: |
      . . . . * . .
      . . . . . . .
      . . . . . . .
      . . * . . . .
      . . . X . . .
      . . . . . . .
      @ . . . . . .
