# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-shoshogi
about: Sho shogi.

extends: fairy-shogi

use:
  - king: remove
  - drops: remove
  - fairy-drops: remove
  - captures-to-hand: remove
  - perpetual-check: remove
  - guard
  - fairy-pseudo-royal:
      kinds: guard
  - fairy-check:
      kings: nothing
  - promotion-by-table:
      becomes:
        piece-e: promoted-piece-e
  - fairy-dead-ends:
      squares:
        piece-e: anywhere where no leap-from(it; fsWF)
      drops: false

setup: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL w - - 0 1

pieces:
  guard:
    letter: K
  piece-e:
    letter: E
    moves: fsWF
  promoted-piece-e:
    letter: +E
    like: guard
    picture: commoner

define:
  forms-of(sorts): sorts plus (if guard in sorts then promoted-piece-e else no-kind)

rules:
  no-doubling: remove
  pawn-drop-mate: remove
