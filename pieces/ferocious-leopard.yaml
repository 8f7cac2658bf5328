format: 1
name: Ferocious leopard
about: Steps one square in any direction but sideways. From chu shogi.

pieces:
  ferocious-leopard:
    letter: F
    picture: [leopard, letter]
    also: [mohyo]
    moves: FvW
    says: Steps one square in any direction but sideways.
    diagram: |
      . . . . .
      . * * * .
      . . @ . .
      . * * * .
      . . . . .
