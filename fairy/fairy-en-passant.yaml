format: 1
name: En passant, as in Fairy-Stockfish
about: >
  The capture must land in `region`, and is not open to a man who could go there without capturing.

params:
  region: anywhere

use:
  - en-passant

actions:
  en-passant:
    choose:
      target: empty in passed in region
      origin: our en-passant.takers attacking target where not target reached-by it

rules:
  leave-trail:
    do: >
      set passed to if en-passant.passing then origin between target else nothing;
      set passer to if en-passant.passing then target else nothing
