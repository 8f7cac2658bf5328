format: 1
name: Werewolf
about: >
  A Wuss that becomes a Mamra when it moves, and a Mamra that becomes a Wuss. The Wuss is royal,
  never captures, and must itself flee from any attack; it then stays a Wuss. Only its hunters, usually
  pawns and rooks, can capture a Mamra, which stays a Mamra if it captures or gives check.
inventor: Jeremy Good

params:
  hunters: pawn plus next-facet(pawn) plus rook plus next-facet(rook)

use:
  - check
  - facets:
      becomes:
        wuss: mamra
        mamra: wuss
      stays:
        wuss: attacked(origin)
        mamra: capture or after(target attacking their royals)

pieces:
  wuss:
    letter: W
    picture: [commoner, letter]
    moves: mQ
    says: Slides like a queen, but never captures. Every Wuss is royal.
    diagram: |
      o . . o . . o
      . o . o . o .
      . . o o o . .
      o o o @ o o o
      . . o o o . .
      . o . o . o .
      o . . o . . o
  mamra:
    letter: M
    picture: wolf
    moves: K
    says: Steps one square in any direction, and is never in check.
    diagram: |
      . . . . .
      . * * * .
      . * @ * .
      . * * * .
      . . . . .

define:
  royals: inherited plus our wuss

rules:
  mamra-is-protected:
    unable: victim is mamra and not mover is hunters
    says: Only a pawn or a rook, in either of its facets, can capture a Mamra.
  wuss-must-flee:
    forbid: attacked(our wuss) and not attacked(origin in wuss)
    says: While a Wuss of yours is attacked, you may move only an attacked Wuss.
