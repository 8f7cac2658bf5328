format: 1
name: Whale
about: Slides along its file, or diagonally backward. From chu shogi.

pieces:
  whale:
    letter: W
    picture: fish
    also: [keigei]
    moves: vRbB
    says: Slides along its file, or diagonally backward.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . * . . .
      . . . @ . . .
      . . * * * . .
      . * . * . * .
      * . . * . . *
