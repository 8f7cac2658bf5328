format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: target in e9 plus rank-12
