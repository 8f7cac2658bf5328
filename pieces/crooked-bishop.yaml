format: 1
name: Crooked bishop
about: >
  Steps diagonally in a zigzag along a rank or a file, as long as the way is empty. From chess
  problems.

pieces:
  crooked-bishop:
    letter: Y
    picture: [bishop, text ~]
    also: [boyscout]
    moves: zB
    says: Steps diagonally in a zigzag along a rank or a file, as long as the way is empty.
    diagram: |
      . . . . * . . . .
      . . . * . * . . .
      . . . . * . . . .
      . * . * . * . * .
      * . * . @ . * . *
      . * . * . * . * .
      . . . . * . . . .
      . . . * . * . . .
      . . . . * . . . .
