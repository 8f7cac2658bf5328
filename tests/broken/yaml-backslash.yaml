format: 1
name: Trial
extends: chess
notation:
  numbered:
    reads: "\d+"
