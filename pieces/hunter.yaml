format: 1
name: Hunter
about: Slides like a rook forward, and like a bishop backward. From Falcon-Hunter Chess.
inventor: Karl Schulz

pieces:
  hunter:
    letter: H
    picture: [lance, letter]
    moves: fRbB
    says: Slides like a rook forward, and like a bishop backward.
    diagram: |
      . . . * . . .
      . . . * . . .
      . . . * . . .
      . . . @ . . .
      . . * . * . .
      . * . . . * .
      * . . . . . *
