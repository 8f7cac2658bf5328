format: 1
name: Broken
extends: chess

setup: k20/21/K20 w - - 0 1
