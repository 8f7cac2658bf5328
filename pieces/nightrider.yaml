format: 1
name: Nightrider
about: >
  Makes knight's leaps in one line, as long as the squares that it lands on are empty. From chess
  problems.
inventor: T. R. Dawson

pieces:
  nightrider:
    letter: H
    picture: nightrider
    also: [knightrider]
    moves: NN
    says: Makes knight's leaps in one line, as long as the squares that it lands on are empty.
    diagram: |
      . . . * . . .
      . . . . . . .
      . . * . . . .
      . . . . . . .
      . * . . X . .
      . . * . . . .
      @ . . . . . .
