format: 1
name: Grasshopper
about: >
  Goes along a queen's line, hops over the first man, and lands just behind him. From chess
  problems.
inventor: T. R. Dawson

pieces:
  grasshopper:
    letter: G
    picture: grasshopper
    moves: gQ
    says: Goes along a queen's line, hops over the first man, and lands just behind him.
    diagram: |
      . . . * . . .
      . . . F . X .
      . . . . E . .
      . * E @ . F F
      . . . . . . .
      . . . . . . .
      . . . . . . .
