format: 1
name: Crab
about: Leaps like a knight, but only narrowly forward and widely backward.
inventor: Ralph Betza

pieces:
  crab:
    letter: C
    picture: [knight, small, letter]
    moves: ffbsN
    says: Leaps like a knight, but only narrowly forward and widely backward.
    diagram: |
      . . * . * . .
      . . . . . . .
      . . . @ . . .
      . * . . . * .
      . . . . . . .
