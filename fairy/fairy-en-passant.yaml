format: 1
name: En passant, as in Fairy-Stockfish
about: >
  The capture must land in `region`, and is not open to a man who could go there without capturing.
  A man who promotes as he passes cannot be taken.

params:
  region: anywhere

use:
  - en-passant

define:
  leaves-trail: en-passant.passing and after(kind(target)) is mover

state:
  passer:
    # The engine's FEN lists the man's own square too, unless he is an orthodox pawn.
    plain: if their men in passed then their men in passed else their en-passant.passers in behind(passed)

actions:
  en-passant:
    choose:
      target: empty in passed in region
      origin: our en-passant.takers attacking target where not target reached-by it

rules:
  leave-trail:
    do: >
      set passed to if leaves-trail then origin between target else nothing;
      set passer to if leaves-trail then target else nothing
