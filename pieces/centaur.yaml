format: 1
name: Centaur
about: Steps like a king, or leaps as a knight. From many large variants.

pieces:
  centaur:
    letter: C
    picture: [commoner, knight]
    also: [crowned knight, judge]
    moves: KN
    says: Steps like a king, or leaps as a knight.
    diagram: |
      . . . . . . .
      . . * . * . .
      . * * * * * .
      . . * @ * . .
      . * * * * * .
      . . * . * . .
      . . . . . . .
