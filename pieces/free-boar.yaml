format: 1
name: Free boar
about: Slides along a diagonal or along its rank. From chu shogi.

pieces:
  free-boar:
    letter: O
    picture: [ox, text FB]
    also: [honcho]
    moves: BsR
    says: Slides along a diagonal or along its rank.
    diagram: |
      * . . . . . *
      . * . . . * .
      . . * . * . .
      * * * @ * * *
      . . * . * . .
      . * . . . * .
      * . . . . . *
