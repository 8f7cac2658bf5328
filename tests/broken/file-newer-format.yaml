format: 2
name: Trial
extends: chess
