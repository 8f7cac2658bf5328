format: 1
name: Trial
extends: chess
rules:
  quiet:
    says: Rule #1 forbids captures.
    forbid: capture
