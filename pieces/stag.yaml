format: 1
name: Stag
about: Leaps four squares one way and two the other. From chess problems.

pieces:
  stag:
    letter: S
    picture: stag
    also: [lancer]
    moves: (2,4)
    says: Leaps four squares one way and two the other.
    diagram: |
      . . * . . . * . .
      . . . . . . . . .
      * . . . . . . . *
      . . . . . . . . .
      . . . . @ . . . .
      . . . . . . . . .
      * . . . . . . . *
      . . . . . . . . .
      . . * . . . * . .
