format: 1
name: Broken
extends: chess

setup: rnbqkbn/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQq - 0 1
