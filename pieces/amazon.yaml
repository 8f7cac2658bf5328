format: 1
name: Amazon
about: Moves as a queen or as a knight. From early European and Turkish games.

pieces:
  amazon:
    letter: A
    picture: amazon
    also: [maharajah, superqueen]
    moves: QN
    says: Moves as a queen or as a knight.
    diagram: |
      * . . * . . *
      . * * * * * .
      . * * * * * .
      * * * @ * * *
      . * * * * * .
      . * * * * * .
      * . . * . . *
