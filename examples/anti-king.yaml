format: 1
name: Anti-King Chess
about: >
  Each side also has an anti-king, who is in check whenever no enemy attacks him. Mate either royal
  to win. This is the game's second set-up, Anti-King Chess II.
inventor: Peter Aronson, 2002
rulings:
  - You may not castle out of either kind of check.

extends: chess

setup: rnbqkbnr/pppppppp/3A4/8/8/3a4/PPPPPPPP/RNBQKBNR w KQkq - 0 1

pieces:
  anti-king:
    letter: A
    picture: [king, upside-down]
    moves: mdK
    says: Steps like a king, but takes only men of his own side.

define:
  # Kings do not count as attacking an anti-king.
  in-check(side): inherited or (no their men except king attacking our anti-king) of side

rules:
  never-taken:
    forbid: victim is king plus anti-king
    says: Kings and anti-kings are never captured.
  safe-way:
    forbid: inherited or (castle and in-check(us))

ends:
  # A side that is down to its royals cannot keep the other's anti-king attacked, and so mates him.
  dead-position: remove
  flag-fall:
    winner: side-with-time-left
    says: A side that runs out of time loses.

examples:
  - says: The anti-king must stay under attack, and takes no enemy.
    legal: [Ac6, Ae6]
    illegal:
      Ad5: king-safety
  - illegal: [Axd7]
  - says: He is never captured.
    illegal:
      exd3: never-taken
  - says: He takes his own men.
    fen: 1r2k3/8/8/1P6/A6r/7a/8/4K2R w - - 0 1
    legal: [Axb5]
  - says: Withdrawing the last attacker gives check, and here mate.
    fen: 4k2r/8/8/8/8/aR6/8/4K2A b - - 0 1
    play: Rf8#
    result: 0-1
    by: checkmate
  - says: A king's attack does not count.
    fen: 8/8/8/8/aR6/5k2/7r/4K2A w - - 0 1
    legal: [Ag2]
  - fen: 7r/8/8/8/aR6/5k2/8/4K2A w - - 0 1
    illegal:
      Ag2: king-safety
