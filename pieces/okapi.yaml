format: 1
name: Okapi
about: Leaps as a knight or as a zebra. From chess problems.

pieces:
  okapi:
    letter: O
    picture: [zebra, knight]
    moves: NZ
    says: Leaps as a knight or as a zebra.
    diagram: |
      . * . . . * .
      * . * . * . *
      . * . . . * .
      . . . @ . . .
      . * . . . * .
      * . * . * . *
      . * . . . * .
