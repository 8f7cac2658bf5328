format: 1
name: General
about: >
  Steps one square along a rank or a file. The king of xiangqi, where it may not leave the palace.

pieces:
  general:
    letter: K
    picture: [king, letter]
    also: [jiang, shuai]
    moves:
      step:
        betza: W
    says: Steps one square along a rank or a file.
    diagram: |
      . . . . .
      . . * . .
      . * @ * .
      . . * . .
      . . . . .
