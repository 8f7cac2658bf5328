format: 1
name: Gating, as in Fairy-Stockfish
about: When a man of `gates` moves, one from the hand may enter on the square that he left, if it is in `onto`.

params:
  onto: anywhere

use:
  - fairy-gates
  - gating:
      gatekeepers: gates
      vacated: origin in fairy-gating.onto

define:
  ungated-check(side): gating and (supposing move origin to target then in-check(side))

state:
  gates:
    matters: if our hand then our men else nothing

rules:
  gating:
    says: When a piece first moves, a man from your hand may enter on the square that it left.
  gate-is-no-shield:
    forbid: ungated-check(us)
    says: The move must be legal without the man who enters.
