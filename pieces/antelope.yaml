format: 1
name: Antelope
about: Leaps four squares one way and three the other. From chess problems.

pieces:
  antelope:
    letter: A
    picture: [stag, letter]
    moves: (3,4)
    says: Leaps four squares one way and three the other.
    diagram: |
      . * . . . . . * .
      * . . . . . . . *
      . . . . . . . . .
      . . . . . . . . .
      . . . . @ . . . .
      . . . . . . . . .
      . . . . . . . . .
      * . . . . . . . *
      . * . . . . . * .
