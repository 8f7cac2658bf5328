format: 1
name: Dead ends, as in Fairy-Stockfish
about: >
  None of `moves` or `drops` may put a man on the `squares` of his kind, from which he could never
  move.

params:
  squares:
    otherwise: nothing
  moves: ordinary
  drops: false

rules:
  dead-end:
    forbid: (moves and target in squares(mover)) or (fairy-dead-ends.drops and target in squares(after(kind(target))))
    says: A man may not go where he could never move again.
