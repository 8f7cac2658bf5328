format: 1
name: Trial
extends: chess
pieces:
  knight:
    moves:
      leap: N
      sprint:
        betza: fH
        from: rank-7
