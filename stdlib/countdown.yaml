format: 1
name: Countdown
about: >
  Once a side is `doomed`, its opponent has `moves` more moves; the move that doomed it does not
  count. If the last of them leaves it a legal move, the doomed side loses, unless `spared-if` holds
  at that moment: then its countdown is over for good. Both conditions are asked with the doomed
  side as `us`. A plain FEN in which a side is doomed means that it has been spared.

params:
  doomed: no our queen
  moves: 5
  spared-if: false

define:
  counting-down: countdown.doomed and not our spared
  outlasts-them: >
    their counting-down
    and their moves-to-live < our moves-to-live + (if turn = us then 1 else 0)

state:
  spared:
    per: side
    start: false
    plain: doomed
    says: Whether the side has outlived its countdown.
  moves-to-live:
    per: side
    start: moves
    matters: counting-down
    says: How many more moves the opponent makes before the side's countdown runs out.

rules:
  count-down:
    when: their counting-down
    do: set their moves-to-live to their moves-to-live - 1
    says: Each move against a doomed side takes one from its countdown.
  spare:
    when: count-down and their moves-to-live = 1 and after(spared-if of them)
    do: set their spared to true
    says: A side may be spared as its countdown runs out, and the countdown is then over for good.

ends:
  countdown-over:
    when: their counting-down and their moves-to-live <= 0 and not stuck
    winner: us
    says: A side loses when its countdown runs out, unless that very move mates or stalemates it.

evaluation:
  running-out:
    score: if counting-down and not outlasts-them then -1000 else 0
    says: A side whose countdown will run out first has as good as lost.
