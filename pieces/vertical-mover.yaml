format: 1
name: Vertical mover
about: Slides along its file, or steps one square along its rank. From chu shogi.

pieces:
  vertical-mover:
    letter: V
    picture: [rook, text ↕]
    also: [shugyo]
    moves: vRsW
    says: Slides along its file, or steps one square along its rank.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . * . . .
      . . * @ * . .
      . . . * . . .
      . . . * . . .
      . . . * . . .
