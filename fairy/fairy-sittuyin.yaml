# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-sittuyin
about: Sittuyin.

extends: fairy-makruk

use:
  - promotion: remove
  - fairy-sittuyin-promotion:
      zone: own(d5 plus e5 plus c6 plus f6 plus b7 plus g7 plus a8 plus h8)
      kinds: [ferz]
  - fairy-promotion-limit:
      most:
        ferz: 1
  - fairy-drops:
      onto: rank-1 plus rank-2 plus rank-3
  - fairy-pawn-drops:
      barred: rank-1 plus own(d5 plus e5 plus c6 plus f6 plus b7 plus g7 plus a8 plus h8)
  - fairy-counting:
      allowance: >
        if men in pawn or not lone then 0 else if their men in rook then 16 else if their men in
        silver-general then 44 else if their men in knight then 64 else 0
      head-start: false

setup: 8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  ferz:
    letter: F

define:
  pieces-honour: remove

rules:
  promotion-limit:
    forbid: promotion and at-limit(new)
    says: A pawn may not become a piece of which its side has the most allowed.
  rook-on-first-rank:
    forbid: piece is rook and not target in rank-1
    says: A rook may be dropped only on the first rank.
  must-drop:
    prefer: drop
    says: If you can drop a man, you must.

ends:
  fifty-moves:
    when: quiet-plies >= 2 times draws.moves
    winner: nobody
    advisory: true
    says: The game is drawn after fifty moves by each side with no capture, pawn move or drop.
