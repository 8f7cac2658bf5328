format: 1
name: Horse
about: >
  Steps one square straight, which must be empty, and then one diagonally outward. The knight of
  xiangqi.

pieces:
  horse:
    letter: H
    picture: [knight, mirrored]
    also: [mao, ma]
    moves: nN
    says: Steps one square straight, which must be empty, and then one diagonally outward.
    diagram: |
      . . . . .
      * . F E *
      . . @ . .
      * . . . *
      . * . * .
