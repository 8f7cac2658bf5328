format: 1
name: Wazir
about: Steps one square along a rank or a file. From Tamerlane chess.

pieces:
  wazir:
    letter: W
    picture: wazir
    also: [vizier, angry boar]
    moves: W
    says: Steps one square along a rank or a file.
    diagram: |
      . . . . .
      . . * . .
      . * @ * .
      . . * . .
      . . . . .
