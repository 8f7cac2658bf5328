format: 1
name: Gnu
about: Leaps as a knight or as a camel. From chess problems.

pieces:
  gnu:
    letter: G
    picture: [camel, knight]
    also: [wildebeest]
    moves: NC
    says: Leaps as a knight or as a camel.
    diagram: |
      . . * . * . .
      . . * . * . .
      * * . . . * *
      . . . @ . . .
      * * . . . * *
      . . * . * . .
      . . * . * . .
