format: 1
name: Copper general
about: Steps one square straight or diagonally forward, or straight backward. From chu shogi.

pieces:
  copper-general:
    letter: C
    picture: [commoner, text Cu]
    also: [dosho]
    moves: fFvW
    says: Steps one square straight or diagonally forward, or straight backward.
    diagram: |
      . . . . .
      . * * * .
      . . @ . .
      . . * . .
      . . . . .
