format: 1
name: Tripper
about: Leaps three squares along a diagonal. From chess problems.

pieces:
  tripper:
    letter: G
    picture: [elephant, text 3]
    moves: G
    says: Leaps three squares along a diagonal.
    diagram: |
      * . . . . . *
      . . . . . . .
      . . . . . . .
      . . . @ . . .
      . . . . . . .
      . . . . . . .
      * . . . . . *
