format: 1
name: Contra-grasshopper
about: Hops over a man next to it, and goes on along that line as a queen. From chess problems.

pieces:
  contra-grasshopper:
    letter: G
    picture: [grasshopper, upside-down]
    moves: pyafK
    says: Hops over a man next to it, and goes on along that line as a queen.
    diagram: |
      . . . * . . .
      . . . * . X .
      . . . F E . .
      . . . @ . E .
      . . . . . . .
      . . . . . . .
      . . . . . . .
