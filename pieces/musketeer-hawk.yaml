format: 1
name: Musketeer hawk
about: Leaps two or three squares, straight or diagonally. From Musketeer Chess.
inventor: Zied Haddad

pieces:
  musketeer-hawk:
    letter: H
    picture: hawk
    moves: ADGH
    says: Leaps two or three squares, straight or diagonally.
    diagram: |
      * . . * . . *
      . * . * . * .
      . . . . . . .
      * * . @ . * *
      . . . . . . .
      . * . * . * .
      * . . * . . *
