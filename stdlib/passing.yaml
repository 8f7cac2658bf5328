format: 1
name: Passing
about: >
  A side for which `allowed` holds may pass; if `last-resort` holds, only when it has no other move.
  Two passes in a row draw the game.

params:
  allowed: true
  last-resort: false

state:
  passes-in-a-row:
    start: 0
    counter: true
    says: How many passes have just been made in a row.

actions:
  pass:
    when: allowed
    do: nothing
    says: You may pass.

rules:
  count-passes:
    do: set passes-in-a-row to if pass then passes-in-a-row + 1 else 0
    says: Passes in a row are counted.
  move-if-able:
    prefer: not (pass and last-resort)
    says: Where passing is a last resort, you must make any other move that you can.

ends:
  both-passed:
    when: passes-in-a-row >= 2
    winner: nobody
    says: The game is drawn when both sides pass in turn.
