# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-chess
about: Orthodox chess.

extends: fairy-defaults

use:
  - pawn
  - knight
  - bishop
  - rook
  - queen
  - king
  - promotion:
      kinds: [knight, bishop, rook, queen]
  - fairy-pawn-notation
  - en-passant
  - fairy-en-passant
  - castling
  - fairy-castling
  - fairy-check:
      kings: our king
  - draws:
      progress: inherited or irreversible

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

define:
  irreversible: mover is pawn

rules:
  promotion:
    when: ordinary and mover is promotion.who and target in promotion.zone
    says: >
      A pawn that reaches the promotion zone, but not en passant, becomes a piece of its player's
      choice.
