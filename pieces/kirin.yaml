format: 1
name: Kirin
about: Steps one square diagonally, or leaps two along a rank or a file. From chu shogi.

pieces:
  kirin:
    letter: O
    picture: [unicorn, letter]
    also: [kylin]
    moves: FD
    says: Steps one square diagonally, or leaps two along a rank or a file.
    diagram: |
      . . . . . . .
      . . . * . . .
      . . * . * . .
      . * . @ . * .
      . . * . * . .
      . . . * . . .
      . . . . . . .
