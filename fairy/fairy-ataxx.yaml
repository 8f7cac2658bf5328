# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-ataxx
about: Ataxx.

extends: fairy-defaults

use:
  - fairy-drops
  - drops:
      pool: piece-p
  - flips:
      flipped: men next-to target
  - passing:
      last-resort: true

setup: P5p/7/7/7/7/7/p5P w - - 0 1

pieces:
  piece-p:
    letter: P
    moves: mNmDmA

define:
  well-dropped: target next-to our men
  first-man: (our men with-least (rank(it) of white)) with-least file(it)
  side-with-more: >
    if count(our men) = count(their men) then nobody else if count(our men) > count(their men) then
    us else them

actions:
  drop:
    do: place piece on target
    says: Instead of moving, you may put a new man on an empty square.
  pass:
    choose:
      idler: first-man
    uci: '{idler}{idler}'
    san: pass

rules:
  flip:
    says: Enemies next to the square where a man lands become yours.
  enclosing-drop:
    forbid: target and no origin and not well-dropped
    says: A man must be dropped next to one of his own side.

ends:
  fifty-moves: remove
  stalemate:
    winner: side-with-more
    says: If the side to move has no legal move, the side with more men wins.
  both-passed:
    winner: side-with-more
    says: When both sides pass in turn, the side with more men wins.
    ahead-of: full-board
  repetition:
    winner: side-with-more
    says: When the same position has stood 3 times, the side with more men wins.
  full-board:
    when: no empty
    winner: side-with-more
    says: When the board is full, the side with more men wins.
