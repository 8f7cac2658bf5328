# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-isolation7x7
about: Isolation on a board of 7 by 7.

extends: fairy-isolation

use:
  - walls:
      sites: anywhere except d1 plus d7

setup: 3p3/7/7/7/7/7/3P3 w - - 0 1
