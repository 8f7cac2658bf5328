format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: mover is quen and target in last-rnak
