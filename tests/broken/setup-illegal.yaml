format: 1
name: Broken
extends: chess

setup: 4k3/8/8/8/8/8/8/K3R3 w - - 0 1
