format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: captured is queen and square in rank-1
