format: 1
name: Blast
about: >
  A capture removes the captor, and every man around him but those of the kinds `sheltered`. Men of
  the kinds `immune` survive even as captors, and neutral men always do. Unlike `explosion`, it knows
  nothing of kings or check.

params:
  sheltered: pawn
  immune: no-kind

define:
  blasted: >
    after((target plus ((our men plus their men) next-to target except sheltered)) except immune)

rules:
  blow-up:
    when: capture
    do: remove blasted
    says: A capture removes the captor too, and every man but pawns on the squares around him.
