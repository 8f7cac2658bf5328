format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: count(our pawn)
