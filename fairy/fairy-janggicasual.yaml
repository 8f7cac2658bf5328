# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-janggicasual
about: Janggi with no count of points, in which the kings may face each other.

extends: fairy-minixiangqi

use:
  - cannon: remove
  - fairy-facing-kings: remove
  - janggi-elephant
  - wazir
  - passing
  - confinement:
      regions:
        wazir: own(area(d1; f3))
        king: own(area(d1; f3))

setup: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1

pieces:
  rook:
    diagram: remove
    moves:
      slide: R
      diagonal:
        betza: B
        from: diagonal-lines
  soldier:
    moves:
      diagonal:
        betza: fF
        from: diagonal-lines
  janggi-elephant:
    letter: B
  wazir:
    diagram: remove
    letter: A
    moves:
      step: W
      diagonal:
        betza: F
        from: diagonal-lines
  king:
    moves:
      step: W
      diagonal:
        betza: F
        from: diagonal-lines
  janggi-cannon:
    letter: C
    picture: [cannon, mirrored]
    moves:
      hop: pR
      diagonal:
        betza: pB
        from: diagonal-lines

define:
  diagonal-lines: d1 plus f1 plus e2 plus d3 plus f3 plus d8 plus f8 plus e9 plus d10 plus f10
  first-man: (our men with-least (rank(it) of white)) with-least file(it)

actions:
  pass:
    choose:
      idler: if our king then our king else first-man
    uci: '{idler}{idler}'
    san: pass

rules:
  cannon-against-cannon:
    unable: mover is janggi-cannon and janggi-cannon in target plus (origin between target)
    says: A janggi cannon neither hops over another nor takes one.
  keep-to-lines:
    unable: diagonal and not target in diagonal-lines
    says: Some pieces also move diagonally, from one marked square to another.

ends:
  both-passed:
    says: When both sides pass in turn, the game is drawn.
