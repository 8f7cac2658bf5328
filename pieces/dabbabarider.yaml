format: 1
name: Dabbabarider
about: >
  Leaps two squares at a time along a rank or a file, until it lands on a man. From chess problems.

pieces:
  dabbabarider:
    letter: D
    picture: [tower, text DD]
    also: [skip-rook]
    moves: DD
    says: Leaps two squares at a time along a rank or a file, until it lands on a man.
    diagram: |
      * . . . . . .
      . . . . . . .
      * . . . . . .
      . . . . . . .
      * . . . . . .
      F . . . . . .
      @ . * . X . .
