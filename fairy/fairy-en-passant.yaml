format: 1
name: En passant, as in Fairy-Stockfish
about: >
  The capture must land in `region`, and is not open to a man who could go there without capturing.
  A man who promotes as he passes cannot be taken. Of the orthodox `pawns` the engine knows whether one
  can answer another; any other passing it records for repetitions even if nobody can take.

params:
  region: anywhere
  pawns: pawn

use:
  - en-passant

define:
  leaves-trail: en-passant.passing and after(kind(target)) is mover
  # The engine lists the man's own square too, unless he is an orthodox pawn.
  trail: (origin between target) plus (if mover is pawns then nothing else target)
  recorded-trail: >
    if not kind(passer) is pawns then passed in region
    else if en-passant.takers except pawns then empty in passed in region
    else (empty in passed in region) attacked-by (our men in pawns)
  # The engine tells positions apart by the files of those squares, and two on one file cancel out.
  odd-files(squares): rank-1 where count(squares in same-file(it)) modulo 2 = 1

state:
  trail-files:
    start: anywhere
    matters: if passed then odd-files(recorded-trail) of turn else nothing
    says: Never changes; the part of it that matters is what a repetition sees of the last passing.
  passed:
    counter: true
    matters: passed and recorded-trail of turn
  passer:
    counter: true
    matters: passed and recorded-trail of turn
    plain: if their men in passed then their men in passed else their en-passant.passers in behind(passed)

actions:
  en-passant:
    choose:
      target: empty in passed in region
      origin: our en-passant.takers attacking target where not target reached-by it

rules:
  leave-trail:
    do: >
      set passed to if leaves-trail then trail else nothing;
      set passer to if leaves-trail then target else nothing
