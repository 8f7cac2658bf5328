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
  promotion:
    ahead-of: leave-trail
  leave-trail:
    ahead-of: has-moved
  has-moved:
    ahead-of: blow-up
  blow-up:
    ahead-of: keep-count
  royal-castling:
    forbid: castle and origin in guarded and crosses-fire
    says: A royal man may not castle out of or through an attack.

ends:
  extinct:
    ahead-of: royal-mate
  royal-mate:
    ahead-of: repetition
