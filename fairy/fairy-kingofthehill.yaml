# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-kingofthehill
about: King of the Hill.

extends: fairy-chess

use:
  - capture-the-flag:
      goal: area(d4; e5)

ends:
  flag-captured:
    says: A side that brings a king to its goal wins.
