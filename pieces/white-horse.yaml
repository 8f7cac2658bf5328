format: 1
name: White horse
about: Slides along its file, or diagonally forward. From chu shogi.

pieces:
  white-horse:
    letter: H
    picture: unicorn
    also: [hakku]
    moves: vRfB
    says: Slides along its file, or diagonally forward.
    diagram: |
      * . . * . . *
      . * . * . * .
      . . * * * . .
      . . . @ . . .
      . . . * . . .
      . . . * . . .
      . . . * . . .
