format: 1
name: Janggi elephant
about: >
  Steps one square straight and two diagonally outward, over empty squares only. From janggi, the
  chess of Korea.

pieces:
  janggi-elephant:
    letter: E
    picture: [zebra, elephant]
    also: [sang]
    moves: nZ
    says: Steps one square straight and two diagonally outward, over empty squares only.
    diagram: |
      . * . . . . .
      * . . . F . *
      . . . . . . .
      . . . @ . . .
      . . . . . . .
      * . . . . . *
      . * . . . * .
