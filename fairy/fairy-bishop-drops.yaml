format: 1
name: Bishops on both colours, as in Fairy-Stockfish
about: A side must drop its men so that half of its bishops can stand on each colour.

use:
  - drops

define:
  all-bishops: count(our bishop) + count(bishop in our hand)
  colour-of(square): if square in dark-squares then dark-squares else light-squares
  room-on(colour): count(colour in (our bishop plus (empty in drops.onto except target))) >= all-bishops divided-by 2

rules:
  bishops-apart:
    forbid: piece is bishop and count(our bishop in colour-of(target)) >= (all-bishops + 1) divided-by 2
    says: Your bishops must be dropped on squares of both colours.
  room-for-bishops:
    forbid: drop and not piece is bishop and not (room-on(dark-squares) and room-on(light-squares))
    says: A drop must leave squares of both colours for your bishops.
