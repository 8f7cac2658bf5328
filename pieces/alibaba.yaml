format: 1
name: Alibaba
about: Leaps two squares along a rank, a file or a diagonal. From chess problems.

pieces:
  alibaba:
    letter: A
    picture: [tower, elephant]
    moves: AD
    says: Leaps two squares along a rank, a file or a diagonal.
    diagram: |
      . . . . . . .
      . * . * . * .
      . . . . . . .
      . * . @ . * .
      . . . . . . .
      . * . * . * .
      . . . . . . .
