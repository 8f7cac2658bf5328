format: 1
name: Trial
extends: chess
actions:
  ordinary:
    san: '{mover}{target}'
