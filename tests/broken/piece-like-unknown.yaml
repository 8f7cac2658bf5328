format: 1
name: Broken
extends: chess

pieces:
  prince:
    letter: X
    like: kng
