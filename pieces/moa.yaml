format: 1
name: Moa
about: >
  Steps one square diagonally, which must be empty, and then one straight outward. From chess
  problems.

pieces:
  moa:
    letter: M
    picture: [knight, mirrored, letter]
    moves: afsF
    says: Steps one square diagonally, which must be empty, and then one straight outward.
    diagram: |
      . * . . .
      * . . F .
      . . @ . .
      * . E . *
      . * . * .
