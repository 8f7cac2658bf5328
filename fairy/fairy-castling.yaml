format: 1
name: Castling, as in Fairy-Stockfish
about: >
  The king lands on a fixed file of the rank `on-rank`, and his partner beside him toward the centre.
  Files are given by number. A FEN's K and Q name the outermost partners from `first-partner-file` to
  `last-partner-file` and, of several kings, the one on `king-file`. In UCI form the king goes to his
  partner's square if `written-to-partner` holds, or if the move would read as an ordinary one.

params:
  on-rank: 1
  kingside-file: 7
  queenside-file: 3
  king-file: 5
  first-partner-file: 1
  last-partner-file: 12
  written-to-partner: false

use:
  - fairy-check
  - castling:
      king-goes: castling-target
      partner-goes: if kingside then shift(target; -1; 0) else shift(target; 1; 0)
      king-starts: castling-king-squares
      partner-starts: castling-partner-squares

define:
  kingside: file(partner) > file(origin)
  castling-rank: anywhere where rank(it) = on-rank
  castling-square(number): castling-rank where file(it) = number
  castling-target: if kingside then castling-square(kingside-file) else castling-square(queenside-file)
  castling-king-squares: >
    if count(our castling.kings in castling-rank) > 1 then castling-square(king-file) else castling-rank
  castling-partner-squares: castling-rank where file(it) >= first-partner-file and file(it) <= last-partner-file
  written-as-swap: written-to-partner or target reached-by origin
  unsafe-castling: >
    if origin in fairy-check.kings then their men attacking origin plus (origin through target)
    else if origin in royals then exposed((origin through target) except target) else false

state:
  unmoved:
    fen:
      file-letters: with-castling-king(castling-partners in it)

actions:
  castle:
    uci: '{origin}{written-as-swap ? {partner} | {target}}'
    says: The king and a rook move at once, to fixed squares on the rook's wing.

rules:
  safe-way:
    forbid: castle and unsafe-castling
