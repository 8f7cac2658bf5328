format: 1
name: Giraffe
about: Leaps four squares one way and one the other. From chess problems.

pieces:
  giraffe:
    letter: G
    picture: giraffe
    moves: (1,4)
    says: Leaps four squares one way and one the other.
    diagram: |
      . . . * . * . . .
      . . . . . . . . .
      . . . . . . . . .
      * . . . . . . . *
      . . . . @ . . . .
      * . . . . . . . *
      . . . . . . . . .
      . . . . . . . . .
      . . . * . * . . .
