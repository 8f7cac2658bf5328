format: 1
name: Castling with gates, as in Fairy-Stockfish
about: >
  In castling, a man may enter on the king's square or on his partner's. The second is written as the
  partner's move to the king: `h1e1h`. A FEN's K and Q mark both men, as gates and for castling.

use:
  - fairy-castling
  - fairy-gating
  - gating:
      vacated: (origin plus partner) in fairy-gating.onto except target plus post

define:
  castling-gates: >
    if our castling.kings in gates and our castling.partners in gates
    then our (castling.kings plus castling.partners) in gates else nothing
  ungated-check(side): gating and (supposing (remove partner; move origin to target) then in-check(side))

state:
  gates:
    matters: if our hand then our men else castling-gates
    fen:
      letters:
        K: with-castling-king((castling-partners where file(it) > file(castling-king)) with-most file(it))
        Q: with-castling-king((castling-partners where file(it) < file(castling-king)) with-least file(it))
      file-letters: if our hand then (our men in it in castling-rank) else with-castling-king(castling-partners in it)
  # The gates hold the rights to castle. This lets a repetition see those, and no other gates.
  unmoved:
    start: true
    matters: castling-gates
    fen: remove

rules:
  right-to-castle:
    forbid: castle and not (origin in gates and partner in gates)
  close-gate:
    do: set gates(target plus post) to false
  gating:
    uci: >-
      {gate in partner ? {partner}{origin} | {origin}{castle and written-as-swap ? {partner} | {target}}}{gated:lower}
