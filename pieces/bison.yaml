format: 1
name: Bison
about: Leaps as a camel or as a zebra. From chess problems.

pieces:
  bison:
    letter: I
    picture: [ox, letter]
    moves: CZ
    says: Leaps as a camel or as a zebra.
    diagram: |
      . * * . * * .
      * . . . . . *
      * . . . . . *
      . . . @ . . .
      * . . . . . *
      * . . . . . *
      . * * . * * .
