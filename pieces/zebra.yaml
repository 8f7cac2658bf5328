format: 1
name: Zebra
about: Leaps three squares one way and two the other. From chess problems.

pieces:
  zebra:
    letter: Z
    picture: zebra
    moves: Z
    says: Leaps three squares one way and two the other.
    diagram: |
      . * . . . * .
      * . . . . . *
      . . . . . . .
      . . . @ . . .
      . . . . . . .
      * . . . . . *
      . * . . . * .
