format: 1
name: Castle to win
about: >
  A side wins by castling with a partner who stands in `wings`, and loses when it no longer has the
  right to. A side whose `wings` are nothing does neither. It builds on the module `castling`.

params:
  wings: right-wing plus left-wing

define:
  right-wing: anywhere where file(it) > file(our castling.kings)
  left-wing: anywhere where file(it) < file(our castling.kings)
  right-lost: wings and not (our castling.kings in unmoved and our castling.partners in unmoved in wings)

state:
  has-castled-to-win:
    start: false
    says: Whether the last move was a winning castling.

rules:
  note-castling:
    when: castle and partner in wings
    do: set has-castled-to-win to true
    says: Castling on a winning wing is noted.

ends:
  castling-decides:
    when: has-castled-to-win or right-lost or their right-lost
    winner: if not has-castled-to-win and right-lost then them else us
    says: A side that castles on its winning wing wins, and one that loses the right to loses.
