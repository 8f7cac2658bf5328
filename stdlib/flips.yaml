format: 1
name: Flips
about: >
  When a man lands, the enemies among `flipped` change sides. As given, they are those that he has
  `outflanked`, as in Reversi: the unbroken lines of enemies between him and another man of his side.

params:
  flipped: outflanked(target)

define:
  enemy-line(square; each anchor): >
    if (square between anchor) except their men then nothing else square between anchor
  outflanked(square): enemy-line(square; our men)

rules:
  flip:
    when: target
    do: give their men in flipped except target to us
    says: Enemies that the man outflanks where he lands become yours.
