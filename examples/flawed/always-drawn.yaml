format: 1
name: Impatient Chess
about: >
  Los Alamos Chess that is drawn after three moves each with no capture. It is broken on purpose:
  the side that is behind need only wait. `rookery playtest` sees that nearly every game is drawn.

extends: los-alamos

use:
  draws:
    moves: 3
    progress: capture

ends:
  fifty-moves:
    says: The game is drawn after three moves by each side with no capture.

examples:
  - play: a3 f4 Ra2 Rf5 Ra1 Rf6
    result: 1/2-1/2
    by: fifty-moves
