# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-checkshogi
about: Shogi in which a check wins.

extends: fairy-shogi

use:
  - check-count:
      checks: 1

setup: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - -  0 1

state:
  checks-to-give:
    plain: 1
