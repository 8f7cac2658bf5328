format: 1
name: Camel
about: Leaps three squares one way and one the other. From Tamerlane chess.

pieces:
  camel:
    letter: C
    picture: camel
    also: [jamal, long knight]
    moves: C
    says: Leaps three squares one way and one the other.
    diagram: |
      . . * . * . .
      . . . . . . .
      * . . . . . *
      . . . @ . . .
      * . . . . . *
      . . . . . . .
      . . * . * . .
