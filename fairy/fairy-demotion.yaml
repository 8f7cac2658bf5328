format: 1
name: Demotion, as in Fairy-Stockfish
about: A promoted man may turn back on any move on which another could promote. It is written with `-`.

use:
  - fairy-piece-promotion

define:
  may-demote: promoted-from(mover) and turning-move
  may-turn: may-promote or may-demote

rules:
  demote:
    when: may-demote
    optional: true
    do: change target into promoted-from(mover)
    uci: ...-
    san: ...-
    says: A promoted man may turn back on a move to, within or from the promotion zone.
