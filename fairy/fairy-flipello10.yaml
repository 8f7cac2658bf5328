# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-flipello10
about: Othello on a board of 10 by 10.

extends: fairy-flipello

setup: 10/10/10/10/4pP4/4Pp4/10/10/10/10[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] w - - 0 1

define:
  opening-squares: area(e5; f6)
