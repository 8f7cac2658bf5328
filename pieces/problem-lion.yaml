format: 1
name: Problem lion
about: >
  Moves and captures along a queen's line, anywhere beyond the one man that it must hop. From chess
  problems.

pieces:
  problem-lion:
    letter: L
    picture: [lion, letter]
    also: [lion hopper]
    moves: pQ
    says: Moves and captures along a queen's line, anywhere beyond the one man that it must hop.
    diagram: |
      . . . * . . .
      . . . * . X .
      . . . F E . .
      . . . @ . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
