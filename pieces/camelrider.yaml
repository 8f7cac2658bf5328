format: 1
name: Camelrider
about: >
  Makes camel's leaps in one line, as long as the squares that it lands on are empty. From chess
  problems.

pieces:
  camelrider:
    letter: C
    picture: [camel, text CC]
    also: [mehari]
    moves: CC
    says: Makes camel's leaps in one line, as long as the squares that it lands on are empty.
    diagram: |
      . . * . . . .
      . . . . . . .
      . . . . . . .
      . * . . . . .
      . . . . . . .
      . . . F . . .
      @ . . . . . .
