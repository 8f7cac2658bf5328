format: 1
name: Ferz
about: Steps one square diagonally. The queen of shatranj, and the met of makruk.

pieces:
  ferz:
    letter: F
    picture: ferz
    also: [fers, counsellor, met, cat sword]
    moves: F
    says: Steps one square diagonally.
    diagram: |
      . . . . .
      . * . * .
      . . @ . .
      . * . * .
      . . . . .
