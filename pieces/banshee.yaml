format: 1
name: Banshee
about: Moves as a bishop or as a nightrider. From chess problems.

pieces:
  banshee:
    letter: U
    picture: [bishop, nightrider]
    also: [unicorn, cardinalrider]
    moves: BNN
    says: Moves as a bishop or as a nightrider.
    diagram: |
      * . * . . . * . *
      . * . . . . . * .
      * . * * . * * . *
      . . * * . * * . .
      . . . . @ . . . .
      . . * * . * * . .
      * . * * . * * . *
      . * . . . . . * .
      * . * . . . * . *
