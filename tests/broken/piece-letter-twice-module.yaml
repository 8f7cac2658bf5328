format: 1
name: Broken
extends: chess

use: nightrider
pieces:
  nightrider:
    letter: N
