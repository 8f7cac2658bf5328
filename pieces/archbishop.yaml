format: 1
name: Archbishop
about: Moves as a bishop or as a knight. From Carrera's chess, and later Capablanca's.

pieces:
  archbishop:
    letter: A
    picture: archbishop
    also: [princess, cardinal, hawk, janus, paladin]
    moves: BN
    says: Moves as a bishop or as a knight.
    diagram: |
      * . . . . . *
      . * * . * * .
      . * * . * * .
      . . . @ . . .
      . * * . * * .
      . * * . * * .
      * . . . . . *
