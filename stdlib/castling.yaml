format: 1
name: Castling
about: >
  An unmoved king and an unmoved partner on his rank move at once: the king two squares toward the
  partner, and the partner to the square that the king crossed. In a game's own rules the move is
  `castle`, the partner's square is `partner`, and where it lands is `post`.

params:
  kings: king
  partners: rook
  king-goes: origin toward partner by 2
  partner-goes: target toward origin by 1
  # Where a FEN's K and Q expect the two men to stand.
  king-starts: home(kings)
  partner-starts: home(partners)

define:
  castling-blockers: >
    men in (origin between partner) plus (origin between target) plus (partner between post)
    plus target plus post except origin plus partner
  exposed(each square): supposing move origin to square then attacked(square)
  castling-king: our castling.kings in castling.king-starts
  castling-partners: our castling.partners in castling.partner-starts in same-rank(castling-king)
  # A FEN's letter gives no second right on a wing, unless the set-up has partners on both squares.
  with-castling-king(men-named): >
    if no men-named or (men-named in castling-partners and (castling-partners in unmoved except men-named
    where (file(it) > file(castling-king)) = (file(men-named) > file(castling-king))
    and it plus men-named except home(castling.partners)))
    then nothing else men-named plus castling-king

state:
  unmoved:
    per: man
    start: false
    matters: if our kings in unmoved and our partners in unmoved then our (kings plus partners) else nothing
    fen:
      field: 3
      letters:
        K: with-castling-king((castling-partners where file(it) > file(castling-king)) with-most file(it))
        Q: with-castling-king((castling-partners where file(it) < file(castling-king)) with-least file(it))
    says: The men that may still castle.

actions:
  castle:
    choose:
      origin: our kings
      partner: our partners in same-rank(origin)
      target: king-goes
      post: partner-goes
    do: move origin to target and partner to post
    uci: '{origin}{target}'
    san: '{file(partner) > file(origin) ? O-O | O-O-O}'
    says: The king moves two squares toward a rook, which lands on the square that he crossed.

rules:
  right-to-castle:
    forbid: castle and not (origin in unmoved and partner in unmoved)
    says: You may castle only with a king and a rook that have never moved.
  clear-way:
    forbid: castle and castling-blockers
    says: To castle, the squares that king and rook cross and land on must be empty.
  safe-way:
    forbid: castle and exposed(origin through target)
    says: You may not castle out of, through or into check.
  has-moved:
    when: origin
    do: set unmoved(target plus post) to false
    says: A man that has moved can no longer castle.

notation:
  castle-with-zeros:
    reads: '[0oO]-?[0oO](-?[0oO])?'
    as: 'O-O${1:+-O}'
