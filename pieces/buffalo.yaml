format: 1
name: Buffalo
about: Leaps as a knight, a camel or a zebra. From chess problems.

pieces:
  buffalo:
    letter: U
    picture: ox
    moves: NCZ
    says: Leaps as a knight, a camel or a zebra.
    diagram: |
      . * * . * * .
      * . * . * . *
      * * . . . * *
      . . . @ . . .
      * * . . . * *
      * . * . * . *
      . * * . * * .
