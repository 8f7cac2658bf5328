format: 1
name: Colonel
about: >
  Slides forward or sideways, leaps like a knight forward, or steps like a king. From Chess with
  Different Armies.
inventor: Ralph Betza

pieces:
  colonel:
    letter: C
    picture: [shield, knight]
    also: [forfnifurlrurking]
    moves: fsRfhNK
    says: Slides forward or sideways, leaps like a knight forward, or steps like a king.
    diagram: |
      . . . * . . .
      . . * * * . .
      . * * * * * .
      * * * @ * * *
      . . * * * . .
      . . . . . . .
