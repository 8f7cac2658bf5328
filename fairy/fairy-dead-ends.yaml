format: 1
name: Dead ends, as in Fairy-Stockfish
about: >
  None of `moves` or `drops` may put a man on the `squares` of his kind, from which he could never
  move. `stranding(K)` works those out by trial, on an empty board and with men to hop over.

params:
  squares:
    otherwise: nothing
  moves: ordinary
  drops: false

define:
  stuck-among(form; standing): supposing (remove men; place form on standing) then no empty reached-by target
  stranding(form): >
    if stuck-among(form; target) and stuck-among(form; target plus (anywhere next-to target)) then target else nothing

rules:
  dead-end:
    forbid: (moves and target in squares(mover)) or (fairy-dead-ends.drops and target in squares(after(kind(target))))
    says: A man may not go where he could never move again.
