format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: mover is Pawn AND capture
