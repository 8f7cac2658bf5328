# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-yarishogi
about: Yari shogi.

extends: fairy-defaults

use:
  - rook
  - shogi-pawn
  - king
  - promotion-by-table:
      becomes:
        shogi-pawn: promoted-shogi-pawn
        piece-n: promoted-piece-n
        piece-b: promoted-piece-b
        piece-r: promoted-piece-r
  - fairy-piece-promotion:
      zone: rank-7 plus rank-8 plus last-rank
  - fairy-drops
  - captures-to-hand:
      held-as: unpromoted-form(victim)
  - fairy-dead-ends:
      squares:
        shogi-pawn: last-rank
        piece-n: anywhere where no leap-from(it; fWfN)
        piece-b: anywhere where no leap-from(it; fWfF)
        piece-r: anywhere where no leap-from(it; fsW)
        piece-s: anywhere where no leap-from(it; vWfF)
        promoted-shogi-pawn: anywhere where no leap-from(it; vWfF)
      moves: ordinary and not promote
      drops: drop
  - perpetual-check
  - fairy-check:
      kings: our king
  - draws:
      progress: inherited or promote

setup: rnnkbbr/7/ppppppp/7/7/7/PPPPPPP/7/RBBKNNR[] w - - 0 1

pools:
  hand:
    says: The men that you have ready to drop.

pieces:
  rook:
    letter: L
  piece-n:
    letter: N
    moves: fRfN
  piece-b:
    letter: B
    moves: fRfF
  piece-r:
    letter: R
    moves: fsR
  piece-g:
    letter: G
    moves: bRfsWfF
  piece-s:
    letter: S
    moves: bRfWfF
  promoted-shogi-pawn:
    letter: +P
    like: piece-s
    picture: [token, letter]
  promoted-piece-n:
    letter: +N
    like: piece-g
    picture: [token, letter]
  promoted-piece-b:
    letter: +B
    like: piece-g
    picture: [token, letter]
  promoted-piece-r:
    letter: +R
    like: rook
    picture: rook

rules:
  no-doubling:
    forbid: piece is shogi-pawn and count(our men in shogi-pawn in same-file(target)) >= 1
    says: A shogi pawn may not be dropped on a file where you have 1 already.
  promote:
    ahead-of: keep-count

ends:
  fifty-moves: remove
  stalemate:
    winner: us
    says: A side that has no legal move loses.
