format: 1
name: Side mover
about: Slides along its rank, or steps one square along its file. From chu shogi.

pieces:
  side-mover:
    letter: M
    picture: [rook, text ↔]
    also: [ogyo]
    moves: sRvW
    says: Slides along its rank, or steps one square along its file.
    diagram: |
      . . . . . . .
      . . . . . . .
      . . . * . . .
      * * * @ * * *
      . . . * . . .
      . . . . . . .
      . . . . . . .
