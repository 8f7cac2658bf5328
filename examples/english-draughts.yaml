format: 1
name: English Draughts
about: >
  Also called checkers. Men step diagonally forward and capture by jumping; kings go backward too.
  Black moves first. A side with no move loses.
inventor: Traditional
rulings:
  - Squares have their chess names, not the numbers 1 to 32.
  - Repetition and the forty-move rule draw without a claim.

use:
  promotion:
    who: man
    kinds: king
  draws:
    moves: 40
    progress: capture or mover is man

setup: 1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1 b - - 0 1

pieces:
  man:
    letter: M
    symbol: ⛀⛂
    picture: checker
    moves:
      step: fmF
      jump:
        betza: fcafmF # take a neighbour, and go on to the empty square behind him
        chain: must
    says: Steps or jumps diagonally forward, and must go on jumping while he can.
  king:
    letter: K
    symbol: ⛁⛃
    picture: crowned-checker
    moves:
      step: mF
      jump:
        betza: cafmF
        chain: must
    says: Moves like a man, but backward too.

actions:
  ordinary:
    san: '{origin}{capture ? x | -}{target:stops}'

rules:
  promotion:
    # There is nothing to choose, so nothing is written.
    uci: ...
    san: ...
    says: A man that reaches the far rank is crowned, which ends his move.
  must-jump:
    prefer: capture
    says: If you can jump, you must; but you need not take the most.

ends:
  no-move:
    when: stuck
    winner: other(turn)
    says: A side that has no men, or cannot move them, loses.
  fifty-moves: remove
  forty-moves:
    when: quiet-plies >= 2 times draws.moves
    winner: nobody
    advisory: true
    says: The game is drawn after forty moves by each side with no capture and only kings moving.

examples:
  - says: The opening position.
    perft: [7, 49, 302, 1469, 7361, 36768]
  - says: A jump must be made, and finished.
    fen: 7m/8/8/4m3/8/2m3m1/1M5M/8 w
    only: [b2xd4xf6, h2xf4xd6]
  - says: The shorter of two jumps may be chosen.
    fen: 7m/8/8/2m5/8/2m3m1/1M5M/8 w
    only: [b2xd4xb6, h2xf4]
  - says: A man that is crowned does not jump on as a king.
    fen: 8/2m1m3/1M6/8/8/8/8/8 w
    play: b6xd8
    board: 3K4/4m3/8/8/8/8/8/8
  - says: A king may jump round to where he began, and taking the last man wins.
    fen: 8/8/8/2m1m3/8/2m1m3/3K4/8 w
    play: d2xf4xd6xb4xd2
    result: 1-0
    by: no-move
  - fen: 7k/8/8/8/8/8/8/K7 w - - 79 60
    play: a1-b2
    by: forty-moves
    result: 1/2-1/2
