format: 1
name: Confinement
about: >
  The table `regions` gives the squares to which each kind of man is confined. He neither moves nor
  attacks outside them, though a long move may pass over other squares.

params:
  regions:
    otherwise: anywhere

rules:
  confined:
    unable: not target in regions(mover)
    says: Some men may move and capture only within a region of their own.
