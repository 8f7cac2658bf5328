format: 1
name: Ski-rook
about: Slides like a rook, but skips the first square, whatever is there. From chess problems.

pieces:
  ski-rook:
    letter: S
    picture: [rook, text ski]
    moves: jR
    says: Slides like a rook, but skips the first square, whatever is there.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . F . . .
      * * E @ . X .
      . . . . . . .
      . . . * . . .
      . . . * . . .
