format: 1
name: Check count
about: >
  A side wins when it has given check `checks` times; a double check counts once. A FEN shows the
  checks that White and Black have still to give, as in `3+3`, before its two counters. It builds
  on the module `check`.

params:
  checks: 3

state:
  checks-to-give:
    per: side
    start: checks
    fen:
      before-field: 5
      least: 0
    says: How many more checks the side must give to win.

rules:
  count-check:
    when: after(in-check(them))
    do: set our checks-to-give to our checks-to-give - 1
    says: Each check that you give is counted.

ends:
  last-check:
    when: our checks-to-give <= 0 or their checks-to-give <= 0
    winner: if our checks-to-give <= 0 then us else them
    says: A side that has given all its checks wins.

evaluation:
  checks-given:
    score: 900 divided-by (our checks-to-give + 1) + 300 divided-by our checks-to-give
    says: Each check brings the win nearer, and the last but one most of all.
