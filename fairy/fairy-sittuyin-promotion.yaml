format: 1
name: Promotion as in sittuyin
about: >
  Instead of moving, a pawn in `zone`, or a side's last pawn anywhere, may become one of `kinds`, on
  his square or one that the new piece attacks. Rules know the choice as `new`.

params:
  zone: last-rank
  kinds: ferz

actions:
  promotion:
    choose:
      origin: if count(our pawn) > 1 then our pawn in zone else our pawn
      new: kinds
      target: origin plus (supposing change origin into new then empty attacked-by origin)
    do: move origin to target; change target into new
    uci: '{origin}{target}{new:lower}'
    san: '{origin}{target}={new}'
    says: >
      A pawn in the promotion zone, or your last pawn, may promote where he stands or with a move of
      the new piece to an empty square.

rules:
  quiet-promotion:
    forbid: promotion and after(their men attacked-by target or in-check(them))
    says: A promotion may not give check, and the new piece may not attack anything.

ends:
  only-promotion:
    when: >
      count(their men) = 2 and count(their pawn) = 1 and not in-check(them)
      and not can(them; not promotion)
    winner: nobody
    advisory: true
    says: The game is drawn if a side with one pawn and one piece has no move but a promotion.
