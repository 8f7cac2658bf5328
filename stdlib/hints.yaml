# What to write in place of the letters that Rookery does not take in a Betza string.
betza:
  e: "En passant is a rule: leave `e` out, and write `use: en-passant`."
  O: "Castling is a rule: leave this move out, and write `use: castling`."
  "@": "Dropping is a rule: leave this move out, and write `use: drops`."
  u: "To put a taken man back on the board, write a rule with `do`."
  t: "To limit whom a man may take or hop over, write a rule with `may-take` or `forbid`."
  k: "To say who may take a king, write a rule with `may-take`."
  x: "To lend moves to another man, write a rule with `moves-as`."
  w: "To borrow another man's moves, write a rule with `moves-as`."
  I: "To imitate another man, write a rule with `moves-as`."
  X: "Write a long leap by its two distances, as in `(1,4)`."
  Y: "Write a long leap by its two distances, as in `(3,4)`."
  "*": "Give the range as a number, or limit the way with `from` and `within`."
  "[": "Write a bent move with `a`, as in `FyafsF` for a diagonal step and then a rook's slide."

# What to write in place of English words that join or start a phrase.
words:
  my: "Write `our`."
  mine: "Write `our men`."
  friendly: "Write `our`."
  your: "Write `our` for the side that moves, or `their` for the other."
  enemy: "Write `their`, as in `their men`."
  opponent: "Write `their` before a piece, or `them` for the side."
  opposing: "Write `their`."
  the: "Leave it out."
  a: "Leave it out."
  an: "Leave it out."
  any: "Leave it out: a set of squares holds as a condition when it has any."
  are: "Write `is` to ask for a kind, or `in` for squares."
  at: "Write `in`, or after `place` write `on`."
  onto: "After `place` write `on`, and after `move` write `to`."
  swap: "Write `move a to b and b to a`."
  equals: "Write `=`, or `is` to ask for a kind."
  but: "Write `and` between conditions, or `except` between sets."
  unless: "Write `and not`."
  minus: "Write `-` between numbers, or `except` between sets."
  mod: "Write `modulo`."
  attacks: "Write `attacking`."
  adjacent: "Write `next-to`."
  beside: "Write `next-to`."
  elif: "Write `else if`."

# What to write or add for a name that a game lacks.
names:
  hand: "Declare the pool: `pools: {hand: {holds: ours}}`."
  captured: "Write `victim` for the kind that is taken, or `taken` for its square."
  piece: "The kind of the man who moves is `mover`."
  mover.kind: "Write `mover`, which is a kind already."
  victim.kind: "Write `victim`, which is a kind already."
  pieces: "Write `men`."
  square: "A move goes from `origin` to `target`."
  source: "Write `origin`."
  destination: "Write `target`."
  player: "Write `us` or `them`, or `turn` for the side to move."
  none: "Write `nothing` for an empty set, or `nobody` for no side."
  me: "Write `us`."
  win: "Only an entry under `ends` wins the game. To tell it of this move, set a state."
  lose: "Only an entry under `ends` loses the game. To tell it of this move, set a state."
  abs: "For how far apart two squares are, write `distance`, `file-distance` or `rank-distance`."
  min: "Write `if a < b then a else b`."
  max: "Write `if a > b then a else b`."
  "null": "Write `nothing`."
  check: "With `use: check`, write `in-check(us)` or `in-check(them)`."
  in-check: "That comes from a module: add `check` under `use`."
  royals: "That comes from a module: add `check` under `use`."
  castle: "That comes from a module: add `castling` under `use`."
  drop: "That comes from a module: add `drops` under `use`."

# What to add to an entry that lacks a key.
keys:
  letter: "Add the capital that stands for it in a set-up, as in `letter: W`."
  when: "Add the condition on which it applies, as in `when: stuck`."
  winner: "Add `winner: us`, `them`, `white` or `black`; or `nobody` for a draw."
  betza: "Add how it moves, as in `betza: fW`."
  despite: "Name the rule that this makes an exception to, under `despite`."
  do: "Add what happens, as in `do: move origin to target`."

# The games in which `rookery validate` tries a module, in this order.
trials:
  - says: on an empty board
    game: 'setup: 16/16/16/16/16/16/16/16/16/16/16/16/16/16/16/16 w'
  - says: as an addition to chess
    game: 'extends: chess'
  - says: as an addition to chess with a pool `hand`
    game: "extends: chess\npools: {hand: {holds: ours}}"

# What other programs write in the Variant tag of PGN, where that is not a game's name or title.
variant-tags:
  usual: chess
  needless-word: chess
  games:
    chess: Standard, Normal, Orthodox, Classical, From Position
    chess960: Fischerandom, Fischer Random, FRC, Freestyle
    king-of-the-hill: KOTH
    seirawan: S-Chess
    three-check: 3check
