format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: capture and mover is not pawn
