format: 1
name: Go-between
about: Steps one square straight forward or backward. From chu shogi.

pieces:
  go-between:
    letter: G
    picture: [pawn, letter]
    also: [chunin]
    moves: vW
    says: Steps one square straight forward or backward.
    diagram: |
      . . . . .
      . . * . .
      . . @ . .
      . . * . .
      . . . . .
