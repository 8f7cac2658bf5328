format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: >
      mover is queen
      and target next-to their kign
