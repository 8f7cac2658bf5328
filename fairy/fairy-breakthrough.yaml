# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-breakthrough
about: Breakthrough.

extends: fairy-defaults

use:
  - capture-the-flag:
      runners: runner

setup: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1

pieces:
  runner:
    letter: P
    picture: pawn
    moves: fFfmW

ends:
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  flag-captured:
    says: A side that brings a runner to its goal wins.
