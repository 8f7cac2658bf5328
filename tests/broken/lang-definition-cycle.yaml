format: 1
name: Broken
extends: chess

define:
  safe: not risky
  risky: not safe

rules:
  my-rule:
    forbid: risky
