format: 1
name: Lance
about: Slides any distance straight ahead. The kyosha of shogi.

pieces:
  lance:
    letter: L
    picture: lance
    also: [kyosha]
    moves: fR
    says: Slides any distance straight ahead.
    diagram: |
      . . * . .
      . . * . .
      . . * . .
      . . @ . .
      . . . . .
