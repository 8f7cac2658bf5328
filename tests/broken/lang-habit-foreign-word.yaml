format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: target next-to my king
