format: 1
name: Flips
about: >
  When a man lands, the enemies among `flipped` change sides. As given, they are those that he has
  `outflanked`, as in Reversi: the unbroken lines of enemies between him and another man of his side.

params:
  flipped: outflanked(target)

define:
  enemy-line(square; each anchor): >
    if count(their men in (square between anchor)) = distance(square; anchor) - 1
    then square between anchor else nothing
  outflanked(square): enemy-line(square; our men)

rules:
  flip:
    when: target
    do: give their men in flipped except target to us
    says: Enemies that the man outflanks where he lands become yours.
