# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-armageddon
about: Armageddon.

extends: fairy-chess

ends:
  stalemate:
    winner: black
    says: If the side to move has no legal move, (Black wins).
  repetition:
    winner: black
    says: When the same position has stood 3 times, Black wins.
  fifty-moves:
    winner: black
    says: After 50 moves by each side with no progress, Black wins.
