format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: distance(origin, target) > 3
