format: 1
name: Guard
about: Steps one square in any direction, like a king, but is an ordinary man.

pieces:
  guard:
    letter: G
    picture: commoner
    also: [man, mann, commoner]
    moves: K
    says: Steps one square in any direction, like a king, but is an ordinary man.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . * * * .
      . . . . .
