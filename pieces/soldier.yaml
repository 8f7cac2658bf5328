format: 1
name: Soldier
about: >
  Steps one square forward or, in the far half of the board, sideways. The pawn of xiangqi. It
  captures as it moves.

pieces:
  soldier:
    letter: P
    picture: [lance, pawn]
    also: [bing, zu]
    moves:
      step: fW
      sidestep:
        betza: sW
        from: anywhere where 2 times rank(it) > rank-count
    says: Steps one square forward or, in the far half of the board, sideways.
    diagram: |
      . * .
      * @ *
      . . .
      . . .
      . . .
      . . .
      . . .
      . . .
      . . .
      . . .
