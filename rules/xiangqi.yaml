format: 1
name: Xiangqi
about: >
  Chinese chess. The generals keep to their palaces, a river parts the board, and cannons capture
  by hopping. Red, who moves first, is White here. Perpetual check loses; the tournament rules
  against perpetually chasing other men are left out, so such a repetition is a draw.
inventor: Traditional
rulings:
  - A repetition is judged when a position stands for the third time.
  - If both sides have given check with every move of a repetition, the game is drawn.
  - Fifty moves by each side with no capture draw the game.
  - A position is dead when neither side has a man that can cross the river.

use:
  - soldier
  - adviser
  - elephant
  - horse
  - cannon
  - general
  - clock:
      too-weak: false
  - check
  - draws:
      progress: capture
  - perpetual-check

setup: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1

pieces:
  general:
    picture: [disc, text 帥 將, letter]
    moves:
      step:
        within: palace
      # Never played: it is the threat that keeps the two generals from facing each other.
      flying: fcR
    says: Steps along a rank or a file within the palace, and may not face the other general.
  adviser:
    picture: [disc, text 仕 士, letter]
    moves:
      step:
        within: palace
    says: Steps one square diagonally, within the palace.
  elephant:
    letter: B
    picture: [disc, text 相 象, letter]
    moves:
      step:
        within: own-side-of-river
    says: Moves two squares diagonally, if the square between is empty. It never crosses the river.
  horse:
    letter: N
    picture: [disc, text 傌 馬, letter]
  chariot:
    letter: R
    picture: [disc, text 俥 車, letter]
    moves: R
    says: Slides any distance along a rank or a file.
  cannon:
    picture: [disc, text 炮 砲, letter]
  soldier:
    picture: [disc, text 兵 卒, letter]

define:
  palace: own(area(d1; f3))
  own-side-of-river: own(area(a1; i5))
  royals: our general
  lost-king(side): no general of side

state:
  quiet-plies:
    says: Moves by either side since the last capture.

rules:
  facing-generals:
    unable: flying and not victim is general
    says: Along an open file, a general attacks the other general and no one else.
  never-taken:
    says: A general is never captured.
  king-safety:
    says: You may not leave your general attacked, or facing the other on an open file.
  king-missing:
    says: Each side must have a general.
  keep-count:
    says: A capture starts the count of quiet moves again.

ends:
  stalemate:
    winner: other(turn)
    says: A side with no legal move loses, even if it is not in check.
  dead-position:
    when: no men except general plus adviser plus elephant
    winner: nobody
    advisory: true
    says: The game is drawn when neither side has a man that can cross the river.
  fifty-moves:
    says: The game is drawn after fifty moves by each side with no capture.
  flag-fall:
    says: A side that runs out of time loses.

notation:
  loose-capture-sign:
    optional: 'x-'

examples:
  - says: The opening position.
    perft: [44, 1920, 79666]
  - says: A cannon captures over exactly one man.
    legal: [b3b10, b3b7]
    illegal: [b3b8, b3b9]
  - says: A man next to a horse or an elephant blocks its way.
    fen: 4k4/9/9/9/9/9/9/9/1C7/1NBK5 w - - 0 1
    legal: [c1e3]
    illegal: [b1a3, b1c3, b1d2, c1a3]
  - says: Past the river a soldier may step sideways. An elephant never crosses.
    fen: 4k4/9/9/9/P8/2B5P/9/9/9/3K5 w - - 0 1
    only: [a6a7, a6b6, i5i6, c5a3, c5e3, d1d2]
  - says: The general and his advisers keep to the palace.
    fen: 4k4/9/9/9/9/9/9/3K1A3/9/9 w - - 0 1
    only: [d3d2, f3e2]
  - says: The only man between the generals may not leave the file.
    fen: 4k4/9/9/9/9/4C4/9/9/9/4K4 w - - 0 1
    legal: [e5e6]
    illegal:
      e5a5: king-safety
  - says: A general takes no other man from afar.
    fen: 3k5/9/9/4p4/9/9/9/9/9/4K4 w - - 0 1
    only: [e1e2, e1f1]
  - says: Stalemate loses.
    fen: 3k5/R8/9/9/9/9/9/9/9/4K4 b - - 0 1
    result: 1-0
    by: stalemate
  - says: Perpetual check loses.
    fen: 3k5/R8/9/9/9/9/9/9/9/5K3 w - - 0 1
    play: Ra10 Kd9 Ra9 Kd10 Ra10 Kd9 Ra9 Kd10
    result: 0-1
    by: perpetual-check
  - says: Any other repetition is a draw.
    play: Ra2 Ra9 Ra1 Ra10 Ra2 Ra9 Ra1 Ra10
    result: 1/2-1/2
    by: repetition
  - says: Advisers and elephants cannot win.
    fen: 2bk5/9/9/9/9/9/9/9/4p4/3AK4 w - - 0 1
    play: Axe2
    result: 1/2-1/2
    by: dead-position
