# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-misere
about: Chess in which the side that is mated wins.

extends: fairy-chess

ends:
  checkmate:
    winner: them
    says: A side that is in check and has no legal move wins.
