format: 1
name: Broken
extends: chess

use:
  promotion:
    zone: 8
