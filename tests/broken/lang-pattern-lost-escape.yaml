format: 1
name: Trial
extends: chess
notation:
  twice:
    reads: '\(([A-Z])\\1([a-z][0-9])'
    as: '$1$2'
