# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-suicide
about: Suicide chess.

extends: fairy-antichess

define:
  side-with-more: >
    if count(our men) = count(their men) then nobody else if count(our men) > count(their men) then
    us else them

ends:
  stalemate:
    winner: if side-with-more = nobody then nobody else other(side-with-more)
    says: If the side to move has no legal move, the side with fewer men wins.
