format: 1
name: Vao
about: Slides like a bishop, but captures only by hopping over exactly one man. From chess problems.

pieces:
  vao:
    letter: V
    picture: [bishop, cannon]
    also: [arrow, crocodile]
    moves: mBcpB
    says: Slides like a bishop, but captures only by hopping over exactly one man.
    diagram: |
      o . . . . . X
      . o . . . x .
      . . o . F . .
      . . . @ . . .
      . . o . o . .
      . E . . . o .
      x . . . . . o
