format: 1
name: Rook-hopper
about: >
  Goes along a rank or a file, hops over the first man, and lands just behind him. From chess
  problems.

pieces:
  rook-hopper:
    letter: H
    picture: [rook, grasshopper]
    also: [rookhopper]
    moves: gR
    says: Goes along a rank or a file, hops over the first man, and lands just behind him.
    diagram: |
      . . . * . . .
      . . . F . . .
      . . . . E . .
      . X E @ . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
