# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-minishogi
about: Minishogi.

extends: fairy-defaults

use:
  - bishop
  - rook
  - silver-general
  - dragon-king
  - shogi-pawn
  - gold-general
  - dragon-horse
  - king
  - promotion-by-table:
      becomes:
        bishop: promoted-bishop
        rook: promoted-rook
        silver-general: promoted-silver-general
        shogi-pawn: promoted-shogi-pawn
  - fairy-piece-promotion
  - fairy-drops
  - captures-to-hand:
      held-as: unpromoted-form(victim)
  - fairy-dead-ends:
      squares:
        shogi-pawn: last-rank
      moves: ordinary and not promote
      drops: drop
  - perpetual-check:
      repetitions: 4
  - fairy-check:
      kings: our king
  - draws:
      repetitions: 4
      progress: inherited or promote

setup: rbsgk/4p/5/P4/KGSBR[] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  promoted-bishop:
    letter: +B
    like: dragon-horse
    picture: [bishop, dragon]
  promoted-rook:
    letter: +R
    like: dragon-king
    picture: [rook, dragon]
  promoted-silver-general:
    letter: +S
    like: gold-general
    picture: [commoner, text Au]
  promoted-shogi-pawn:
    letter: +P
    like: gold-general
    picture: [commoner, text Au]

rules:
  no-doubling:
    forbid: piece is shogi-pawn and count(our men in shogi-pawn in same-file(target)) >= 1
    says: A shogi pawn may not be dropped on a file where you have 1 already.
  pawn-drop-mate:
    forbid: >
      piece is shogi-pawn and target in behind(their king) and after(target in shogi-pawn and mated)
      without pawn-drop-mate
    says: A dropped pawn may not give mate.
  promote:
    ahead-of: keep-count

ends:
  fifty-moves: remove
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  repetition:
    winner: if always-checking(us) then nobody else black
    says: When the same position has stood 4 times, White loses.
