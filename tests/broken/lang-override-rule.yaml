format: 1
name: Broken
extends: chess

rules:
  king-saftey:
    forbid: after(in-check(us)) and not capture
