format: 1
name: Ski-bishop
about: Slides like a bishop, but skips the first square, whatever is there. From chess problems.

pieces:
  ski-bishop:
    letter: S
    picture: [bishop, text ski]
    moves: jB
    says: Slides like a bishop, but skips the first square, whatever is there.
    diagram: |
      * . . . . . *
      . * . . . * .
      . . . . F . .
      . . . @ . . .
      . . E . . . .
      . * . . . X .
      * . . . . . .
