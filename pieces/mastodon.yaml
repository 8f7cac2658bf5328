format: 1
name: Mastodon
about: >
  Steps one square or leaps two, straight or diagonally. From Mastodon Chess and Paulovits's game.

pieces:
  mastodon:
    letter: M
    picture: [commoner, elephant]
    also: [pasha, mammoth]
    moves: KAD
    says: Steps one square or leaps two, straight or diagonally.
    diagram: |
      . . . . . . .
      . * . * . * .
      . . * * * . .
      . * * @ * * .
      . . * * * . .
      . * . * . * .
      . . . . . . .
