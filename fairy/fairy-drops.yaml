format: 1
name: Drops, as in Fairy-Stockfish
about: Any man may be dropped on an empty square of `onto`.

params:
  onto: anywhere

use:
  - drops:
      onto: fairy-drops.onto

rules:
  drop-zone:
    says: A man may be dropped only in his side's drop region.
