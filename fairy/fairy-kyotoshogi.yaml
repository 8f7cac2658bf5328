# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-kyotoshogi
about: Kyoto shogi.

extends: fairy-gorogoro

use:
  - fairy-dead-ends: remove
  - lance
  - shogi-knight
  - fairy-demotion
  - promotion-by-table:
      becomes:
        bishop: remove
        rook: remove
        lance: promoted-lance
        shogi-knight: promoted-shogi-knight
  - fairy-piece-promotion:
      zone: anywhere
  - draws:
      progress: capture or (target and no origin)

setup: p+nks+l/5/5/5/+LSK+NP[] w - - 0 1

pieces:
  promoted-bishop: remove
  promoted-rook: remove
  promoted-silver-general:
    like: bishop
    picture: bishop
  promoted-shogi-pawn:
    like: rook
    picture: rook
  promoted-lance:
    letter: +L
    like: gold-general
    picture: [commoner, text Au]
  promoted-shogi-knight:
    letter: +N
    like: gold-general
    picture: [commoner, text Au]

rules:
  no-doubling: remove
  pawn-drop-mate: remove
  must-turn:
    forbid: >
      ((ordinary and not promote) and not demote) and may-turn and not mover is
      fairy-piece-promotion.pawns
    says: A piece that can promote, or turn back, must.
  drop-promoted:
    when: drop and promoted-form(piece)
    optional: true
    do: change target into promoted-form(piece)
    uci: +{piece}@{target}
    san: +{piece}@{target}
    says: A man may be dropped in his promoted form.
