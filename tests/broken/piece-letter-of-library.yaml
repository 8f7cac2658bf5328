format: 1
name: Broken
extends: chess

use: bishop-hopper
pieces:
  rook:
    letter: B
