format: 1
name: Phoenix
about: Steps one square along a rank or a file, or leaps two along a diagonal.

pieces:
  phoenix:
    letter: H
    picture: [flame, hawk]
    also: [waffle]
    moves: WA
    says: Steps one square along a rank or a file, or leaps two along a diagonal.
    diagram: |
      . . . . . . .
      . * . . . * .
      . . . * . . .
      . . * @ * . .
      . . . * . . .
      . * . . . * .
      . . . . . . .
