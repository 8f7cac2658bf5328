format: 1
name: Silver general
about: Steps one square diagonally or straight ahead. The ginsho of shogi, and the khon of makruk.

pieces:
  silver-general:
    letter: S
    picture: [commoner, text Ag]
    also: [silver, ginsho, khon]
    moves: FfW
    says: Steps one square diagonally or straight ahead.
    diagram: |
      . . . . .
      . * * * .
      . . @ . .
      . * . * .
      . . . . .
