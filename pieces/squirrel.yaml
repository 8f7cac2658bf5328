format: 1
name: Squirrel
about: Leaps to any square that is two away. From chess problems.

pieces:
  squirrel:
    letter: S
    picture: [tower, knight]
    also: [castle]
    moves: NAD
    says: Leaps to any square that is two away.
    diagram: |
      . . . . . . .
      . * * * * * .
      . * . . . * .
      . * . @ . * .
      . * . . . * .
      . * * * * * .
      . . . . . . .
