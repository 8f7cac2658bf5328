format: 1
name: Bishop
about: Slides any distance along a diagonal.

pieces:
  bishop:
    letter: B
    symbol: ♗♝
    picture: bishop
    moves: B
    says: Slides any distance along a diagonal.
    diagram: |
      * . . . . . .
      . * . . . X .
      . . * . * . .
      . . . @ . . .
      . . * . * . .
      . F . . . * .
      . . . . . . *
