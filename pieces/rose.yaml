format: 1
name: Rose
about: >
  Makes knight's leaps round an octagon, as long as the squares that it lands on are empty. From
  chess problems.
inventor: Robert Meignant

pieces:
  rose:
    letter: O
    picture: rose
    also: [circular nightrider]
    moves: qN
    says: Makes knight's leaps round an octagon, as long as the squares that it lands on are empty.
    diagram: |
      . . . . . . * . . . . . .
      . . . . * . . . * . . . .
      . . * . . . * . . . * . .
      . . . * . . . . . * . . .
      . * . . . * . * . . . * .
      . . . . * . . . * . . . .
      * . * . . . @ . . . * . *
      . . . . * . . . * . . . .
      . * . . . * . * . . . * .
      . . . * . . . . . * . . .
      . . * . . . * . . . * . .
      . . . . * . . . * . . . .
      . . . . . . * . . . . . .
