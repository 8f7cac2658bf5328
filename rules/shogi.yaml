format: 1
name: Shogi
about: >
  Japanese chess. Captured men change sides and may be dropped, and most men promote in the far
  three ranks. Sente, who moves first, is White here, and squares are named as in chess. The
  tournament rules for an impasse (jishogi), which count the men once both kings are safe in the
  enemy camp, are left out.
inventor: Traditional
rulings:
  - An illegal move is refused, where in a tournament it would lose.
  - A side with no legal move loses, in check or not.
  - Fourfold repetition is a draw, where in a tournament the game would be played again.
  - After a move, `+` means promotion, so check has no mark.

use:
  - shogi-pawn
  - lance
  - shogi-knight
  - silver-general
  - gold-general
  - bishop
  - rook
  - dragon-horse
  - dragon-king
  - king
  - promotion-by-table:
      allowed: origin in promotion-zone or target in promotion-zone
      becomes:
        shogi-pawn: tokin
        lance: promoted-lance
        shogi-knight: promoted-knight
        silver-general: promoted-silver
        bishop: dragon-horse
        rook: dragon-king
  - captures-to-hand:
      held-as: unpromoted-form(victim)
  - drops:
      onto: room-to-move(piece)
  - clock:
      too-weak: false
  - check
  - draws:
      repetitions: 4
      progress: capture or drop
  - perpetual-check:
      repetitions: 4

setup: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1

pieces:
  dragon-horse:
    letter: +B
    picture: [wedge, text 馬, letter, red]
  dragon-king:
    letter: +R
    picture: [wedge, text 龍, letter, red]
  tokin:
    letter: +P
    picture: [wedge, text と, letter, red]
    like: gold-general
    says: A promoted pawn, which moves as a gold general.
  promoted-lance:
    letter: +L
    picture: [wedge, text 杏, letter, red]
    like: gold-general
    says: Moves as a gold general.
  promoted-knight:
    letter: +N
    picture: [wedge, text 圭, letter, red]
    like: gold-general
    says: Moves as a gold general.
  promoted-silver:
    letter: +S
    picture: [wedge, text 全, letter, red]
    like: gold-general
    says: Moves as a gold general.
  shogi-pawn:
    picture: [wedge, text 歩, letter]
  lance:
    picture: [wedge, text 香, letter]
  shogi-knight:
    picture: [wedge, text 桂, letter]
  silver-general:
    picture: [wedge, text 銀, letter]
  gold-general:
    picture: [wedge, text 金, letter]
  bishop:
    picture: [wedge, text 角, letter]
  rook:
    picture: [wedge, text 飛, letter]
  king:
    picture: [wedge, text 玉 王, letter]

define:
  promotion-zone: anywhere where rank(it) > rank-count - 3
  # The squares from which a man of each kind could move again.
  room-to-move:
    shogi-pawn plus lance: anywhere except last-rank
    shogi-knight: anywhere except last-rank plus behind(last-rank)
    otherwise: anywhere
  pawn-dropped-at-king: piece is shogi-pawn and target in behind(their king)

state:
  quiet-plies:
    says: Moves by either side since the last capture or drop.

rules:
  promote:
    says: A man may promote on a move into, within or out of the far three ranks.
  must-promote:
    forbid: ordinary and not promote and not target in room-to-move(mover)
    says: A man must promote if he could otherwise never move again.
  take-into-hand:
    says: A man that you capture goes to your hand, and loses his promotion.
  drop-zone:
    says: A man may not be dropped where he could never move.
  two-pawns:
    forbid: piece is shogi-pawn and target in same-file(our shogi-pawn)
    says: You may not drop a pawn on a file where you have an unpromoted pawn.
  pawn-drop-mate:
    forbid: pawn-dropped-at-king and after(stuck) without pawn-drop-mate
    says: You may not give mate by dropping a pawn.
  keep-count:
    says: The moves are counted for the record, but there is no limit to them.

ends:
  stalemate:
    winner: other(turn)
    says: A side with no legal move loses, even if it is not in check.
  repetition:
    says: The game is drawn when the same position stands for the fourth time.
  fifty-moves: remove
  flag-fall:
    says: A side that runs out of time loses.

notation:
  check-mark: remove
  loose-capture-sign:
    optional: 'x-'

examples:
  - says: The opening position.
    perft: [30, 900, 25470]
  - says: A captured man goes to hand without his promotion.
    play: Pc4 Pg6 Bxh8+ Sxh8
    board: lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL[Bb]
  - says: Promotion is a choice, on the way out of the zone too.
    fen: 4k4/9/S8/9/9/9/9/9/4K4[] w - - 0 1
    legal: [a7b8, a7b8+, a7b6, a7b6+]
  - says: A man that could never move again must promote.
    fen: 4k4/P8/9/8N/9/9/9/9/4K4[] w - - 0 1
    legal: [a8a9+, i6h8+]
    illegal:
      a8a9: must-promote
      i6h8: must-promote
  - says: Nor may he be dropped there.
    fen: 4k4/9/9/9/9/9/9/9/4K4[NLP] w - - 0 1
    legal: [N@a7, L@a8, P@a8]
    illegal:
      N@a8: drop-zone
      L@a9: drop-zone
      P@a9: drop-zone
  - says: One unpromoted pawn to a file.
    fen: 4k4/9/9/9/9/9/P+P7/9/4K4[P] w - - 0 1
    legal: [P@b5]
    illegal:
      P@a5: two-pawns
  - says: A dropped pawn may not mate, though a dropped lance may.
    fen: k8/2G6/1G7/9/9/9/9/9/4K4[LP] w - - 0 1
    legal: [L@a8#]
    illegal:
      P@a8: pawn-drop-mate
  - says: It is mate too if the only man who could take the pawn is pinned.
    fen: kg6R/9/1G7/9/9/9/9/9/4K4[P] w - - 0 1
    illegal:
      P@a8: pawn-drop-mate
  - says: A dropped pawn may give check.
    fen: k8/9/1G7/9/9/9/9/9/4K4[P] w - - 0 1
    legal: [P@a8]
  - says: A pawn on the board may mate.
    fen: k8/2G6/PG7/9/9/9/9/9/4K4[] w - - 0 1
    play: a7a8
    result: 1-0
    by: checkmate
  - says: Stalemate loses.
    fen: k8/2G6/1G7/9/9/9/9/9/4K4[] b - - 0 1
    result: 1-0
    by: stalemate
  - says: The third time that a position stands is not yet a draw.
    play: Rg2 Rc8 Rh2 Rb8 Rg2 Rc8 Rh2 Rb8
    result: none
  - says: The fourth is.
    play: Rg2 Rc8 Rh2 Rb8 Rg2 Rc8 Rh2 Rb8 Rg2 Rc8 Rh2 Rb8
    result: 1/2-1/2
    by: repetition
  - says: But a side that has checked all the way loses.
    fen: k8/9/9/9/1R7/9/9/9/4K4[] w - - 0 1
    play: Ra5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5 Ka9
    result: 0-1
    by: perpetual-check
  - says: It loses whichever side makes the last move.
    fen: 1k7/9/9/9/1R7/9/9/9/4K4[] b - - 0 1
    play: Ka9 Ra5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5
    result: 0-1
    by: perpetual-check
  - says: One quiet move among the checks makes it a draw.
    fen: k8/9/9/9/1R7/9/9/9/4K4[] w - - 0 1
    play: Rc5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5 Ka9 Ra5 Kb9 Rb5 Ka9
    result: 1/2-1/2
    by: repetition
