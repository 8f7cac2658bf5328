format: 1
name: Locust
about: >
  Moves only to capture: along a queen's line, over an enemy, to the empty square behind. From chess
  problems.

pieces:
  locust:
    letter: L
    picture: [grasshopper, letter]
    moves: cyafmQ
    says: >
      Moves only to capture: along a queen's line, over an enemy, to the empty square behind.
    diagram: |
      . . . o . . .
      . x . X . F .
      . . x . . . .
      E E . @ x x .
      . . x x x . .
      . x . x . x .
      . . . . . . .
