format: 1
name: Crazyhouse
about: >
  Chess in which the men that you capture join your side, and may be dropped back on the board in
  place of a move.
inventor: Traditional
rulings:
  - A pawn dropped on its second rank may step twice. A dropped rook cannot castle.
  - A drop starts the count of fifty moves again.
  - >
    A position is dead only when the board and the hands hold just the kings and at most one knight
    or bishop, which was never a pawn.

extends: chess

use:
  - captures-to-hand:
      held-as: if taken in promoted then pawn else victim
  # A FEN cannot give the right to castle to a rook that was once a pawn.
  - castling:
      partner-starts: home(castling.partners) except promoted
  # Even a bare king may capture a man, and mate with him.
  - clock:
      too-weak: false

define:
  men-in-play(kinds): >
    count(men in kinds) + count(kinds in our hand) + count(kinds in their hand)
  nobody-can-mate: >
    men-in-play(any-kind) <= 3 and men-in-play(pawn plus rook plus queen) = 0 and no promoted

state:
  promoted:
    per: man
    start: false
    fen:
      suffix: '~'
    says: The pieces that were once pawns.

rules:
  take-into-hand:
    says: A man that you capture goes to your hand. A promoted piece goes there as a pawn.
  mark-promoted:
    when: promotion
    do: set promoted(target) to true
    says: A promoted piece is marked, since it is still a pawn to its captor.

ends:
  flag-fall:
    says: A side that runs out of time loses.

examples:
  - says: A captured man changes sides, and may be dropped.
    play: e4 d5 exd5 Qxd5
    board: rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp]
    legal: [P@e4]
  - says: No pawn is dropped on the first or last rank.
    fen: 4k3/8/8/8/8/8/8/4K3[PN] w - - 0 1
    legal: [P@a7, N@a8]
    illegal:
      P@a1: drop-zone
      P@a8: drop-zone
  - says: A promoted piece goes to hand as a pawn.
    fen: 7r/P7/7k/8/8/8/8/4K3[] w - - 0 1
    play: a8=Q Rxa8
    board: r7/8/7k/8/8/8/8/4K3[p]
  - says: A drop can block what would be mate in chess.
    fen: R5k1/5ppp/8/8/8/8/8/4K3[n] b - - 0 1
    only: [N@b8, N@c8, N@d8, N@e8, N@f8]
  - says: A drop may give mate, even a pawn's.
    fen: 6bk/7p/5K2/8/8/8/8/8[P] w - - 0 1
    play: P@g7#
    result: 1-0
    by: checkmate
  - says: A dropped rook cannot castle.
    fen: 4k3/8/8/8/8/8/8/R3K3[R] w Q - 0 1
    play: R@h1 Ke7
    illegal:
      O-O: right-to-castle
  - says: Bare kings play on while there is a rook in hand.
    fen: 4k3/8/8/8/8/8/r7/K7[] w - - 0 1
    play: Kxa2
    result: none
  - says: One knight cannot mate, whoever has it.
    fen: 4k3/8/8/8/8/8/n7/K7[] w - - 0 1
    play: Kxa2
    result: 1/2-1/2
    by: dead-position
  - says: A bare king wins on time.
    fen: 7k/8/8/8/8/8/8/KR6[] w - - 0 1
    out-of-time: white
    result: 0-1
    by: flag-fall
