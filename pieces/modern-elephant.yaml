format: 1
name: Modern elephant
about: Steps one square diagonally, or leaps two. From Shako and other modern games.

pieces:
  modern-elephant:
    letter: E
    picture: [ferz, elephant]
    also: [ferfil, elephant-ferz]
    moves: FA
    says: Steps one square diagonally, or leaps two.
    diagram: |
      . . . . . . .
      . * . . . * .
      . . * . * . .
      . . . @ . . .
      . . * . * . .
      . * . . . * .
      . . . . . . .
