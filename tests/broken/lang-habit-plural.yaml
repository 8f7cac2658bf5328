format: 1
name: Broken
extends: chess

rules:
  my-rule:
    forbid: count(our pawns) > 8 or count(our man) > 16
