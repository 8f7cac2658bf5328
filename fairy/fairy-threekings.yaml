# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-threekings
about: Three Kings.

extends: fairy-chess

use:
  - king: remove
  - guard
  - extinction:
      kinds: guard
      left: 2
  - fairy-check:
      kings: nothing
  - castling:
      kings: guard

setup: knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1

pieces:
  guard:
    letter: K

ends:
  extinct:
    says: A side that is down to 2 of its vital men loses.
