format: 1
name: Broken
extends: chess

define:
  cetnre: [d4, d5, e4, e5]

ends:
  hill:
    when: our king in centre
    winner: us
