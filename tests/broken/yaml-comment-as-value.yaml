format: 1
name: Trial
extends: chess
notation:
  mate:
    mark: #
