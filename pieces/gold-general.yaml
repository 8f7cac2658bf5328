format: 1
name: Gold general
about: Steps one square in any direction but diagonally backward. The kinsho of shogi.

pieces:
  gold-general:
    letter: G
    picture: [commoner, text Au]
    also: [gold, kinsho]
    moves: WfF
    says: Steps one square in any direction but diagonally backward.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . . * . .
      . . . . .
