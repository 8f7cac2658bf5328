# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-cambodian
about: Ouk Chatrang.

extends: fairy-makruk

use:
  - fairy-gates
  - fairy-counting:
      allowance: >
        if count(our men) > 3 or their lone then 0 else if not lone then 63 else if men in pawn then
        0 else pieces-honour - 1

setup: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 0 1

pieces:
  ferz:
    diagram: remove
    moves:
      step: F
      leap:
        betza: mfD
        from: gates
    says: >
      Steps one square diagonally, or on its first move leaps to the second square ahead, if that is
      empty.
  king:
    diagram: remove
    moves:
      step: K
      leap:
        betza: mfsN
        from: gates
    says: >
      Steps one square, or on his first move leaps as a knight to an empty square of the next rank.

rules:
  no-leap-from-check:
    forbid: mover is king and leap and in-check(us)
    says: The king may not leap out of check.
  rook-in-line:
    when: mover is rook and their king in same-file(target) plus same-rank(target)
    do: set gates(their king) to false
    says: A king loses his leap when an enemy rook moves to his rank or file.
