format: 1
name: Reverse chariot
about: Slides any distance along its file. From chu shogi.

pieces:
  reverse-chariot:
    letter: A
    picture: [lance, upside-down]
    also: [hensha]
    moves: vR
    says: Slides any distance along its file.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . * . . .
      . . . @ . . .
      . . . * . . .
      . . . * . . .
      . . . * . . .
