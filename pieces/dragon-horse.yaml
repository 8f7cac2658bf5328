format: 1
name: Dragon horse
about: >
  Slides like a bishop, or steps one square along a rank or a file. The promoted bishop of shogi.

pieces:
  dragon-horse:
    letter: H
    picture: [bishop, dragon]
    also: [crowned bishop, ryuma, missionary]
    moves: BW
    says: Slides like a bishop, or steps one square along a rank or a file.
    diagram: |
      * . . . . . *
      . * . . . * .
      . . * * * . .
      . . * @ * . .
      . . * * * . .
      . * . . . * .
      * . . . . . *
