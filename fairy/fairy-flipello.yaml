# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-flipello
about: Othello.

extends: fairy-flipersi

use:
  - passing:
      last-resort: true

setup: 8/8/8/3pP3/3Pp3/8/8/8[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] w - - 0 1

define:
  first-man: (our men with-least (rank(it) of white)) with-least file(it)

actions:
  pass:
    choose:
      idler: first-man
    uci: '{idler}{idler}'
    san: pass

ends:
  both-passed:
    winner: side-with-more
    says: When both sides pass in turn, the side with more men wins.
