format: 1
name: Trial
extends: chess
rules:
  never-taken:
    unable: victim is king
