format: 1
name: Trial
extends: chess
setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQQBNR w kq - 0 1
