format: 1
name: Trial
extends: chess
use: blast, flips
