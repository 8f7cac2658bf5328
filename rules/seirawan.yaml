format: 1
name: Seirawan Chess
about: >
  Chess in which each side also holds a hawk (H: bishop or knight) and an elephant (E: rook or
  knight). When a piece first leaves its starting square, one of them may enter there as part of the
  move. One that has not entered when all eight pieces have moved or been taken stays out for good.
inventor: Yasser Seirawan and Bruce Harper
rulings:
  - A move must be legal without the entering piece, which therefore cannot shield the king.
  - Bringing a piece in does not start the count of fifty moves again.
  - No position is called dead while a piece is in hand, even one that can no longer enter.

extends: chess

use:
  - archbishop
  - chancellor
  - promotion:
      kinds: [queen, chancellor, archbishop, rook, bishop, knight]
  - gating:
      gatekeepers: unmoved
      # In castling, the king's square or the rook's.
      vacated: origin plus partner
  - clock:
      too-weak: no our men except king and not can-still-gate

setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1

pieces:
  archbishop:
    letter: H
    picture: hawk
    says: The hawk moves as a bishop or as a knight.
  chancellor:
    letter: E
    picture: elephant
    says: The elephant moves as a rook or as a knight.

pools:
  hand:
    says: The hawk and the elephant, until they enter.

define:
  can-still-gate: our hand and our men in unmoved
  nobody-can-mate: inherited and no our hand and no their hand

state:
  # In a FEN, K and Q mark the king and a rook, and a file's letter the piece that starts there.
  # With nothing left to enter, a rook's file is a right to castle.
  unmoved:
    matters: if our hand then our men else inherited
    fen:
      file-letters: >
        if our hand then (our men in it in rank-1 where it in home(kind(it)))
        else with-castling-king(castling-partners in it)
    says: The pieces that have not moved.

rules:
  gating:
    # Entering on the rook's square is written as the rook's move to the king: h1e1h.
    uci: '{gate in partner ? {partner}{origin} | {origin}{target}}{gated:lower}'
    says: When a piece first moves, your hawk or elephant may enter on the square that it left.
  gate-is-no-shield:
    forbid: gating and (supposing move origin to target then in-check(us))
    says: The move must be legal without the piece that enters.

notation:
  gating-castle-with-zeros:
    reads: '[0oO]-?[0oO](-?[0oO])?(/.+)'
    as: 'O-O${1:+-O}$2'

examples:
  - says: The opening position.
    perft: [28, 784, 24830]
  - says: The hawk enters behind the knight.
    play: Nc3/H
    board: rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/RHBQKBNR[Eeh]
  - says: Only a piece's first move lets one in.
    play: Nc3 a6 Nb1 a5
    legal: [Nc3, Nf3/E]
    illegal: [Nc3/E]
  - says: In castling, one may enter on the king's square or the rook's.
    fen: 4k3/p7/8/8/8/8/8/4K2R[HE] w K - 0 1
    legal: [O-O, O-O/He1, O-O/Eh1, e1g1e, h1e1h]
  - says: With an empty hand, a FEN may name a castling rook by its file.
    fen: 4k3/p7/8/8/8/8/8/R3K2R[] w H - 0 1
    legal: [O-O]
    illegal: [O-O-O]
  - says: A pinned piece may not leave, though the hawk would take its place.
    fen: 4k3/8/8/8/8/8/8/rN2K3[H] w B - 0 1
    illegal:
      Nc3/H: gate-is-no-shield
  - says: A pawn may become a hawk or an elephant.
    fen: 8/P7/8/8/8/7p/5k1P/7K[] w - - 0 1
    only: [a8=Q, a8=E, a8=H, a8=R, a8=B, a8=N]
  - says: A bare king that can still bring in the elephant plays on.
    fen: 4k3/8/8/8/8/8/8/4K3[E] w E - 0 1
    result: none
  - says: He may also win on time.
    fen: 4k3/8/8/8/8/8/8/4K3[E] b E - 0 1
    out-of-time: black
    result: 1-0
  - says: Not once he has moved without it.
    fen: 4k3/8/8/8/8/8/8/4K3[E] w E - 0 1
    play: Ke2
    out-of-time: black
    result: 1/2-1/2
  - says: With empty hands, bare kings are a dead position.
    fen: 8/8/8/8/8/8/3k4/4E2K[] b - - 0 1
    play: Kxe1
    result: 1/2-1/2
    by: dead-position
