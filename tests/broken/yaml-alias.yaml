format: 1
name: Trial
extends: chess
rules:
  quiet:
    forbid: *capture
