format: 1
name: Picket
about: Slides like a bishop, but at least two squares. From Tamerlane chess.

pieces:
  picket:
    letter: T
    picture: [bishop, small]
    also: [talia]
    moves: yafF
    says: Slides like a bishop, but at least two squares.
    diagram: |
      * . . . . . .
      . * . . . . .
      . . . . F . .
      . . . @ . . .
      . . . . . . .
      . * . . . X .
      * . . . . . .
