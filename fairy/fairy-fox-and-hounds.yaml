# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-fox-and-hounds
about: Fox and Hounds.

extends: fairy-defaults

use:
  - capture-the-flag:
      runners: if us = white then piece-f else any-kind
      goal: if us = white then last-rank else nothing

setup: 1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1

pieces:
  piece-h:
    letter: H
    moves: fmF
  piece-f:
    letter: F
    moves: mF

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  flag-captured:
    says: A side that brings a piece f (for Black, man) to its goal wins.
