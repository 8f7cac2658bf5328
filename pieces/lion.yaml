format: 1
name: Lion
about: >
  Leaps to any square within two, or steps twice like a king, and may capture with each step. From
  chu shogi. It may step out and back. That game's limits on trading lions are not included.

pieces:
  lion:
    letter: L
    picture: lion
    also: [shishi]
    moves: KNADcaKmcabK
    says: >
      Leaps to any square within two, or steps twice like a king, and may capture with each step.
    diagram: |
      . . . . . . .
      . * * * * * .
      . * F X * * .
      . * * @ * * .
      . * * * * * .
      . * * * * X .
      . . . . . . .
