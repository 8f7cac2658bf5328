format: 1
name: Broken
extends: chess

define:
  royal: our queen
