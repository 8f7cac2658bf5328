format: 1
name: Trial
extends: chess
use:
  check-count:
    checks: 0
