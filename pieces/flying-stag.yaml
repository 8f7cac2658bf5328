format: 1
name: Flying stag
about: Slides along its file, or steps one square in any direction. From chu shogi.

pieces:
  flying-stag:
    letter: S
    picture: [stag, hawk]
    also: [hiroku]
    moves: KvR
    says: Slides along its file, or steps one square in any direction.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . * * * . .
      . . * @ * . .
      . . * * * . .
      . . . * . . .
      . . . * . . .
