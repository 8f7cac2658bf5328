# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-atomic
about: Atomic chess.

extends: fairy-nocheckatomic

use:
  - fairy-pseudo-royal:
      kinds: guard
      blasts: true

rules:
  royal-castling:
    forbid: castle and origin in guarded and crosses-fire
    says: A royal man may not castle out of or through an attack.

ends:
  extinct:
    ahead-of: royal-mate
