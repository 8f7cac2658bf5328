format: 1
name: Caliph
about: Moves as a bishop or as a camel. From Ecumenical Chess.

pieces:
  caliph:
    letter: C
    picture: [bishop, camel]
    moves: BC
    says: Moves as a bishop or as a camel.
    diagram: |
      * . * . * . *
      . * . . . * .
      * . * . * . *
      . . . @ . . .
      * . * . * . *
      . * . . . * .
      * . * . * . *
