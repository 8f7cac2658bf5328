format: 1
name: Alfilrider
about: Leaps two squares at a time along a diagonal, until it lands on a man. From chess problems.

pieces:
  alfilrider:
    letter: A
    picture: [elephant, text AA]
    also: [elephantrider]
    moves: AA
    says: Leaps two squares at a time along a diagonal, until it lands on a man.
    diagram: |
      * . . . . . . . *
      . . . . . . . . .
      . . * . . . * . .
      . . . . . . . . .
      . . . . @ . . . .
      . . . . . . . . .
      . . * . . . * . .
      . . . . . . . . .
      * . . . . . . . *
