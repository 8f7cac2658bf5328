format: 1
name: Promotion of pieces, as in Fairy-Stockfish
about: >
  A man may take his promoted form on one of `moves` that starts or ends in `zone`, unless it is
  `barred`. One of `pawns` must end in the zone, and is never barred.

params:
  zone: last-rank
  moves: ordinary
  pawns: no-kind
  barred: false

use:
  - promotion-by-table:
      allowed: may-promote

define:
  turning-move: moves and (target in zone or (origin in zone and not mover is pawns))
  may-promote: promoted-form(mover) and turning-move and (mover is pawns or not barred)
  may-turn: may-promote

rules:
  promote:
    says: A man may promote on a move to, within or from the promotion zone.
