format: 1
name: Evil wolf
about: Steps one square sideways, or straight or diagonally forward. From dai shogi.

pieces:
  evil-wolf:
    letter: W
    picture: [wolf, letter]
    also: [akuro]
    moves: fFfsW
    says: Steps one square sideways, or straight or diagonally forward.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . . . . .
      . . . . .
