# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-jesonmor
about: Jeson Mor.

extends: fairy-defaults

use:
  - knight
  - capture-the-flag:
      runners: knight
      goal: e5

setup: nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  flag-captured:
    when: their goal-reached
    winner: >
      if not their goal-reached then us else if us = black and goal-reached then nobody else them
    says: >
      A side that reaches its goal wins after one reply. If Black follows White at once, it is a
      draw.
