format: 1
name: Capture the flag
about: >
  A side wins by bringing `needed` men of the kinds `runners` into `goal`. If `crowding` is true, one
  is enough once no square of the goal is empty. If `safely` is true, a side with no runner to spare
  wins only when none of them is attacked.

params:
  runners: king
  goal: last-rank
  needed: 1
  crowding: false
  safely: false

define:
  runners-home: our men in runners in goal
  goal-reached: count(runners-home) >= needed or (crowding and runners-home and no empty in goal)
  goal-held: goal-reached and (count(runners-home) > needed or not attacked(runners-home))

ends:
  flag-captured:
    when: if safely then goal-held else goal-reached
    winner: us
    says: A side that reaches its goal wins.
