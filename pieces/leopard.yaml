format: 1
name: Leopard
about: Slides up to two squares diagonally, or leaps as a knight. From Musketeer Chess.
inventor: Zied Haddad

pieces:
  leopard:
    letter: L
    picture: leopard
    moves: B2N
    says: Slides up to two squares diagonally, or leaps as a knight.
    diagram: |
      . . . . . . .
      . * * . * * .
      . * * . * * .
      . . . @ . . .
      . * * . * * .
      . * * . * * .
      . . . . . . .
