format: 1
name: Chancellor
about: Moves as a rook or as a knight. From Carrera's chess, and later Capablanca's.

pieces:
  chancellor:
    letter: C
    picture: chancellor
    also: [empress, marshal, marshall]
    moves: RN
    says: Moves as a rook or as a knight.
    diagram: |
      . . . * . . .
      . . * * * . .
      . * . * . * .
      * * * @ * * *
      . * . * . * .
      . . * * * . .
      . . . * . . .
