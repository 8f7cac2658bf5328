format: 1
name: Trial
extends: chess
about: 'The king's game'
