format: 1
name: Trial
extends: chess
pieces:
  knight:
    colour: red
rules:
  quiet:
    forbid: (capture and
