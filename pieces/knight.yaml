format: 1
name: Knight
about: Leaps two squares one way and one the other, over any men between.

pieces:
  knight:
    letter: N
    symbol: ♘♞
    picture: knight
    moves: N
    says: Leaps two squares one way and one the other, over any men between.
    diagram: |
      . * . * .
      * F F E *
      . . @ . .
      * . . . *
      . * . * .
