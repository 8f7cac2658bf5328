format: 1
name: Adviser
about: Steps one square diagonally. The shi of xiangqi, where it may not leave the palace.

pieces:
  adviser:
    letter: A
    picture: [ferz, letter]
    also: [advisor, shi, mandarin]
    moves:
      step:
        betza: F
    says: Steps one square diagonally.
    diagram: |
      . . . . .
      . * . * .
      . . @ . .
      . * . * .
      . . . . .
