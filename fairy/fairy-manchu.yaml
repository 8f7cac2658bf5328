# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-manchu
about: Manchu chess.

extends: fairy-minixiangqi

use:
  - ferz
  - elephant
  - confinement:
      regions:
        ferz: own(area(d1; f3))
        elephant: anywhere where rank(it) <= 5
        king: own(area(d1; f3))

setup: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1

pieces:
  ferz:
    letter: A
  soldier:
    moves:
      sidestep:
        from: anywhere where rank(it) >= 6
    says: Steps one square forward or, from rank 6 on, sideways.
  elephant:
    letter: B
  banner:
    letter: M
    picture: [cannon, chancellor]
    moves: RnNcpR
