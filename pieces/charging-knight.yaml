format: 1
name: Charging knight
about: >
  Leaps like a knight forward, and steps like a king sideways or backward. From Chess with Different
  Armies.
inventor: Ralph Betza

pieces:
  charging-knight:
    letter: H
    picture: [lance, knight]
    also: [forfnibakking]
    moves: fhNsWbhK
    says: Leaps like a knight forward, and steps like a king sideways or backward.
    diagram: |
      . . * . * . .
      . * . . . * .
      . . * @ * . .
      . . * * * . .
      . . . . . . .
