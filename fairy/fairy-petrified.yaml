# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-petrified
about: Petrified chess.

extends: fairy-pawnsideways

use:
  - king: remove
  - guard
  - fairy-pseudo-royal:
      kinds: guard
      harmless: guard
  - fairy-check:
      kings: nothing
  - castling:
      kings: guard

pieces:
  guard:
    letter: K
  wall:
    letter: '*'
    neutral: true
    says: Blocks its square, and cannot be taken.

rules:
  petrify:
    when: >
      (capture and mover is (knight plus bishop plus rook plus queen plus guard)) and not
      leaves-exposed
    do: place wall on target
    says: A knight, bishop, rook, queen or guard that captures turns into a wall.
  royal-castling:
    forbid: castle and origin in guarded and crosses-fire
    says: A royal man may not castle out of or through an attack.
