format: 1
name: Trial
extends: chess
define:
  far(a; a): rank(a) > 6
rules:
  trial:
    forbid: far(origin; target)
