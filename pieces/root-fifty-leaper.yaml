format: 1
name: Root fifty leaper
about: Leaps five squares along a diagonal, or seven one way and one the other. From chess problems.

pieces:
  root-fifty-leaper:
    letter: L
    picture: [frog, text 50]
    also: [root-50 leaper]
    moves: (5,5)(1,7)
    says: Leaps five squares along a diagonal, or seven one way and one the other.
    diagram: |
      . * . . . . . .
      . . . . . . . .
      . . . . . * . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . *
      @ . . . . . . .
