format: 1
name: Knight Errant
about: >
  Chess in which a knight also wins by reaching the sixth rank. It is broken on purpose: White's
  knight gets there first, whatever Black does. `rookery playtest` finds the line.

extends: chess

ends:
  quest:
    when: our knight where rank(it) = 6
    winner: us
    says: You win when a knight of yours stands on your sixth rank.

examples:
  - play: Nc3 Nc6 Nb5 Nb4 Nd6
    result: 1-0
    by: quest
