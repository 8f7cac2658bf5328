format: 1
name: Blind tiger
about: Steps one square in any direction but straight forward. From chu shogi.

pieces:
  blind-tiger:
    letter: T
    picture: [leopard, text BT]
    also: [moko]
    moves: FbsW
    says: Steps one square in any direction but straight forward.
    diagram: |
      . . . . .
      . * . * .
      . * @ * .
      . * * * .
      . . . . .
