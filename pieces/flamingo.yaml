format: 1
name: Flamingo
about: Leaps six squares one way and one the other. From chess problems.

pieces:
  flamingo:
    letter: F
    picture: [duck, letter]
    moves: (1,6)
    says: Leaps six squares one way and one the other.
    diagram: |
      . . . . . * . * . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      * . . . . . . . . . . . *
      . . . . . . @ . . . . . .
      * . . . . . . . . . . . *
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . * . * . . . . .
