format: 1
name: Broken
extends: chess

use:
  promotion:
    kinds: [queen, archbishop, knigth]
