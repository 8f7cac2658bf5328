# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-racingkings
about: Racing Kings.

extends: fairy-chess

use:
  - castling: remove
  - fairy-castling: remove
  - capture-the-flag:
      goal: rank-8 of white

setup: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1

define:
  can-follow: >
    us = white and not in-check(them) and can(them; mover is king and target in
    capture-the-flag.goal)

rules:
  no-checks:
    forbid: after(attacked(their king))
    says: You may not give check.

ends:
  flag-captured:
    when: their goal-reached or (goal-reached and not can-follow)
    winner: >
      if not their goal-reached then us else if us = black and goal-reached then nobody else them
    says: >
      A side that reaches its goal wins after one reply. If Black follows White at once, it is a
      draw.
