format: 1
name: Bishop-hopper
about: >
  Goes along a diagonal, hops over the first man, and lands just behind him. From chess problems.

pieces:
  bishop-hopper:
    letter: H
    picture: [bishop, grasshopper]
    also: [bishopper]
    moves: gB
    says: Goes along a diagonal, hops over the first man, and lands just behind him.
    diagram: |
      * . . . . . .
      . F . . . X .
      . . . . E . .
      . . E @ . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
