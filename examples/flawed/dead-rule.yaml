format: 1
name: Dark Horse
about: >
  Los Alamos Chess in which a knight that keeps to the dark squares is crowned. It is broken on
  purpose: a knight changes colour with every move. `rookery playtest` sees that the rule never fires.

extends: los-alamos

rules:
  dark-horse:
    when: mover is knight and origin in dark-squares and target in dark-squares
    do: change target into queen
    says: A knight that leaps from one dark square to another becomes a queen.

examples:
  - says: A knight stays a knight.
    play: Nc3 Nd4
    board: rnqk1r/pppppp/3n2/2N3/PPPPPP/R1QKNR
