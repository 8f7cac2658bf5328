format: 1
name: Griffon
about: >
  Steps one square diagonally and, if that is empty, may slide on outward as a rook. From Grant
  Acedrex, of 1283.

pieces:
  griffon:
    letter: G
    picture: griffon
    also: [gryphon, aanca, eagle]
    moves: FyafsF
    says: Steps one square diagonally and, if that is empty, may slide on outward as a rook.
    diagram: |
      . . * . . . .
      . . * . . . .
      * * * . X . .
      . . . @ . . .
      * * * . * * F
      . . * . * . .
      . . * . * . .
