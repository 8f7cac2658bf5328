format: 1
name: Manticore
about: >
  Steps one square straight and, if that is empty, may slide on outward as a bishop. A modern
  companion to the griffon.

pieces:
  manticore:
    letter: M
    picture: [lion, dragon]
    also: [rhinoceros, acromantula]
    moves: WyafsW
    says: Steps one square straight and, if that is empty, may slide on outward as a bishop.
    diagram: |
      . * . . . * .
      * . * . * . .
      . * . * . . .
      . . * @ F . .
      . * . * . . .
      * . * . * . .
      . * . . . * .
