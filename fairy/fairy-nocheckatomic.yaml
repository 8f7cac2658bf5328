# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-nocheckatomic
about: Atomic chess without check.

extends: fairy-chess

use:
  - king: remove
  - guard
  - blast
  - extinction:
      kinds: guard
  - fairy-check:
      kings: nothing
  - castling:
      kings: guard

pieces:
  guard:
    letter: K

ends:
  extinct:
    says: A side that has lost all its men of one vital kind loses.
