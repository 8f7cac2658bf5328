format: 1
name: Trial
extends: chess
units:
  wizard:
    letter: W
rules:
  quiet:
    forbid: mover is wizard
