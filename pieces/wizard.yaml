format: 1
name: Wizard
about: Steps one square diagonally, or leaps as a camel. From Omega Chess.
inventor: Daniel MacDonald

pieces:
  wizard:
    letter: W
    picture: wizard
    moves: FC
    says: Steps one square diagonally, or leaps as a camel.
    diagram: |
      . . * . * . .
      . . . . . . .
      * . * . * . *
      . . . @ . . .
      * . * . * . *
      . . . . . . .
      . . * . * . .
