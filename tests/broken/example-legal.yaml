format: 1
name: Trial
extends: chess
examples:
  - says: A pinned knight.
    play: e4 e5 Nf3 d6 Bb5+ Nc6 O-O
    legal: [Nd4]
