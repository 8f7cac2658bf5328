format: 1
name: Elephant
about: >
  Moves exactly two squares diagonally, if the square between is empty. The xiang of xiangqi, where
  it may not cross the river.

pieces:
  elephant:
    letter: E
    picture: [elephant, letter]
    also: [xiang, minister]
    moves:
      step:
        betza: nA
    says: Moves exactly two squares diagonally, if the square between is empty.
    diagram: |
      * . . . .
      . . . F .
      . . @ . .
      . . . . .
      * . . . *
