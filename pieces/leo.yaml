format: 1
name: Leo
about: Slides like a queen, but captures only by hopping over exactly one man. From chess problems.

pieces:
  leo:
    letter: L
    picture: [queen, cannon]
    moves: mQcpQ
    says: Slides like a queen, but captures only by hopping over exactly one man.
    diagram: |
      o . . X . . o
      . o . x . o .
      . . o F o . .
      o o o @ o E x
      . . o o o . .
      . o . o . o .
      o . . o . . o
