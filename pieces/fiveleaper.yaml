format: 1
name: Fiveleaper
about: >
  Leaps exactly five squares as the crow flies: five straight, or four and three. From chess
  problems.

pieces:
  fiveleaper:
    letter: F
    picture: [frog, text 5]
    also: [root-25 leaper]
    moves: (0,5)(3,4)
    says: >
      Leaps exactly five squares as the crow flies: five straight, or four and three.
    diagram: |
      . . . . . * . . . . .
      . . * . . . . . * . .
      . * . . . . . . . * .
      . . . . . . . . . . .
      . . . . . . . . . . .
      * . . . . @ . . . . *
      . . . . . . . . . . .
      . . . . . . . . . . .
      . * . . . . . . . * .
      . . * . . . . . * . .
      . . . . . * . . . . .
