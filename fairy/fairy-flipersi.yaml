# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-flipersi
about: Reversi.

extends: fairy-defaults

use:
  - fairy-drops
  - flips

setup: 8/8/8/8/8/8/8/8[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppp] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  stone:
    letter: P
    picture: stone

define:
  well-dropped: if empty in opening-squares then target in opening-squares else outflanked(target)
  opening-squares: area(d4; e5)
  side-with-more: >
    if count(our men) = count(their men) then nobody else if count(our men) > count(their men) then
    us else them

rules:
  enclosing-drop:
    forbid: target and no origin and not well-dropped
    says: A dropped man must outflank some enemies. But first the opening squares must be filled.

ends:
  stalemate:
    winner: side-with-more
    says: If the side to move has no legal move, the side with more men wins.
  repetition:
    winner: side-with-more
    says: When the same position has stood 3 times, the side with more men wins.
  fifty-moves:
    winner: side-with-more
    says: After 50 moves by each side with no progress, the side with more men wins.
  full-board:
    when: no empty
    winner: side-with-more
    says: When the board is full, the side with more men wins.
