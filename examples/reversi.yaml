format: 1
name: Reversi
about: Place a disc so that it outflanks lines of enemy discs, and turn them over. Most discs wins.
inventor: Lewis Waterman and John W. Mollett, who each claimed it
rulings:
  - The first four discs stand crosswise and Black begins, as in the modern game.

setup: 8/8/8/3dD3/3Dd3/8/8/8 b

pieces:
  disc:
    letter: D
    picture: stone
    says: Never moves, but may change sides.

define:
  # The line from a square to a disc of ours counts if it holds enemy discs and nothing else.
  line-to(square; each anchor): >
    if (square between anchor) except their men then nothing else square between anchor
  outflanked(square): line-to(square; our men)
  openings: empty next-to their men where outflanked(it)

actions:
  put:
    choose:
      target: openings
    do: place disc on target; give outflanked(target) to us
    uci: '{target}'
    says: Place a disc so that it outflanks some enemy discs, which become yours.
  pass:
    when: no openings and their openings
    do: nothing
    says: If you cannot place a disc, you pass.

ends:
  most-discs:
    when: stuck
    winner: >
      if count(our men) = count(their men) then nobody
      else if count(our men) > count(their men) then us else them
    says: When neither side can place a disc, the side with more discs wins.

examples:
  - says: Black has four first moves.
    only: [d3, c4, f5, e6]
    perft: [4, 12, 56, 244, 1396]
  - says: A line with a gap in it is not turned.
    fen: 8/8/8/8/D2D4/2d5/d7/1ddD4 w
    play: a1
    board: 8/8/8/8/D2D4/2d5/d7/DDDD4
  - says: A side with nowhere to play passes.
    fen: 8/8/8/8/8/8/8/Dd6 b
    only: [pass]
  - says: The count decides.
    fen: 8/8/8/8/8/8/8/Dd6 b
    play: pass c1
    result: 1-0
    by: most-discs
