name: Trial
extends: chess
