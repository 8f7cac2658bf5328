format: 1
name: Trial
extends: chess
use: [hints]
