format: 1
name: Shatranj pawn
about: >
  Steps one square forward, and captures one step diagonally forward. A pawn with no double step:
  the baidaq of shatranj, and the bia of makruk.

pieces:
  shatranj-pawn:
    letter: P
    picture: [pawn, small]
    also: [baidaq, bia]
    moves: fmWfcF
    says: Steps one square forward, and captures one step diagonally forward.
    diagram: |
      . . . . .
      . x o x .
      . . @ . .
      . . . . .
