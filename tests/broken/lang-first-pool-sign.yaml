format: 1
name: Reserve
extends: chess
pools:
  reserve:
    fen: reserve
    says: Men who wait.
