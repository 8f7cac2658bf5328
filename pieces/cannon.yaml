format: 1
name: Cannon
about: Slides like a rook, but captures only by hopping over exactly one man. The pao of xiangqi.

pieces:
  cannon:
    letter: C
    picture: cannon
    also: [pao]
    moves: mRcpR
    says: Slides like a rook, but captures only by hopping over exactly one man.
    diagram: |
      . . . X . . .
      . . . x . . .
      . . . F . . .
      o o o @ o E x
      . . . o . . .
      . . . o . . .
      . . . o . . .
