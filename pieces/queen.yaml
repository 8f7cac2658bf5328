format: 1
name: Queen
about: Slides any distance along a rank, a file or a diagonal.

pieces:
  queen:
    letter: Q
    picture: queen
    also: [free king]
    symbol: ♕♛
    moves: Q
    says: Slides any distance along a rank, a file or a diagonal.
    diagram: |
      * . . * . . *
      . * . * . * .
      . . * * * . .
      * * * @ * * *
      . . * * * . .
      . * . * . * .
      * . . * . . *
