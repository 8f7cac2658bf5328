# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-torishogi
about: Tori shogi.

extends: fairy-defaults

use:
  - shogi-pawn
  - king
  - promotion-by-table:
      becomes:
        shogi-pawn: promoted-shogi-pawn
        piece-f: promoted-piece-f
  - fairy-piece-promotion:
      zone: rank-6 plus last-rank
  - fairy-drops
  - captures-to-hand:
      held-as: unpromoted-form(victim)
  - fairy-dead-ends:
      squares:
        shogi-pawn: last-rank
        piece-f: anywhere where no leap-from(it; fsWF)
        piece-c: anywhere where no leap-from(it; vWF)
        piece-l: anywhere where no leap-from(it; fWbF)
        piece-r: anywhere where no leap-from(it; fWbF)
        piece-p: anywhere where no leap-from(it; bFfD)
        piece-g: anywhere where no leap-from(it; bDfA)
        promoted-shogi-pawn: anywhere where no leap-from(it; bDfA)
      moves: ordinary and not promote
      drops: drop
  - perpetual-check:
      repetitions: 4
  - fairy-check:
      kings: our king
  - draws:
      repetitions: 4
      progress: inherited or promote

setup: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR[] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  shogi-pawn:
    letter: S
  piece-f:
    letter: F
    moves: fsWF
  piece-c:
    letter: C
    moves: vWF
  piece-l:
    letter: L
    moves: fRbrBblF
  piece-r:
    letter: R
    moves: fRblBbrF
  piece-p:
    letter: P
    moves: bFfD
  piece-g:
    letter: G
    moves: bDfA
  piece-e:
    letter: E
    moves: bRfBbB2fsW
  promoted-shogi-pawn:
    letter: +S
    like: piece-g
    picture: [token, letter]
  promoted-piece-f:
    letter: +F
    like: piece-e
    picture: [token, letter]

rules:
  must-turn:
    forbid: (ordinary and not promote) and may-turn and not mover is fairy-piece-promotion.pawns
    says: A piece that can promote, or turn back, must.
  no-doubling:
    forbid: piece is shogi-pawn and count(our men in shogi-pawn in same-file(target)) >= 2
    says: A shogi pawn may not be dropped on a file where you have 2 already.
  pawn-drop-mate:
    forbid: >
      piece is shogi-pawn and target in behind(their king) and after(target in shogi-pawn and mated)
      without pawn-drop-mate
    says: A dropped pawn may not give mate.
  promote:
    ahead-of: keep-count

ends:
  fifty-moves: remove
  stalemate:
    winner: us
    says: A side that has no legal move loses.
  repetition:
    winner: if always-checking(us) then nobody else them
    says: When the same position has stood 4 times, the side to move wins.
