format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: target in last_rank
