format: 1
name: Drunk elephant
about: Steps one square in any direction but straight backward. From chu shogi.

pieces:
  drunk-elephant:
    letter: E
    picture: [elephant, upside-down]
    also: [suizo]
    moves: FfsW
    says: Steps one square in any direction but straight backward.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . * . * .
      . . . . .
