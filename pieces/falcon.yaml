format: 1
name: Falcon
about: Slides like a bishop forward, and like a rook backward. From Falcon-Hunter Chess.
inventor: Karl Schulz

pieces:
  falcon:
    letter: F
    picture: [hawk, letter]
    moves: fBbR
    says: Slides like a bishop forward, and like a rook backward.
    diagram: |
      * . . . . . *
      . * . . . * .
      . . * . * . .
      . . . @ . . .
      . . . * . . .
      . . . * . . .
      . . . * . . .
