format: 1
name: Alfil
about: >
  Leaps two squares diagonally, over any man between. The elephant of shatranj.

pieces:
  alfil:
    letter: A
    picture: elephant
    also: [pil, fil]
    moves: A
    says: Leaps two squares diagonally, over any man between.
    diagram: |
      . . . . . . .
      . * . . . * .
      . . . . . . .
      . . . @ . . .
      . . . . . . .
      . * . . . * .
      . . . . . . .
