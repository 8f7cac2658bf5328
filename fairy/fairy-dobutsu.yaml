# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-dobutsu
about: Dobutsu shogi.

extends: fairy-gorogoro

use:
  - bishop: remove
  - rook: remove
  - silver-general: remove
  - dragon-king: remove
  - dragon-horse: remove
  - king: remove
  - fairy-dead-ends: remove
  - perpetual-check: remove
  - ferz
  - wazir
  - guard
  - capture-the-flag:
      runners: guard
  - extinction:
      kinds: guard
  - fairy-check:
      kings: nothing
  - promotion-by-table:
      becomes:
        bishop: remove
        rook: remove
        silver-general: remove
  - fairy-piece-promotion:
      zone: last-rank

setup: gle/1c1/1C1/ELG[] w - - 0 1

pieces:
  promoted-bishop: remove
  promoted-rook: remove
  promoted-silver-general: remove
  ferz:
    letter: E
  shogi-pawn:
    letter: C
  gold-general:
    letter: H
  wazir:
    letter: G
  guard:
    letter: L
  promoted-shogi-pawn:
    letter: +C

define:
  stock-of(sorts): count(our men in sorts) + count(sorts in our hand)

rules:
  no-doubling: remove
  pawn-drop-mate: remove
  must-turn:
    forbid: (ordinary and not promote) and may-turn and not mover is fairy-piece-promotion.pawns
    says: A piece that can promote, or turn back, must.

ends:
  flag-captured:
    when: goal-held or their goal-held
    winner: if not goal-held then them else if their goal-held then nobody else us
    says: >
      A side that stands in its goal unattacked, or with a man to spare, wins. If both do, the game
      is drawn.
  extinct:
    says: A side that has lost all its men of one vital kind loses.
