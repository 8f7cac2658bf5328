format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: capture and mover is pawn or mover is king
