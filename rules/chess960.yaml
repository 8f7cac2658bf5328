format: 1
name: Chess960
about: >
  Chess from one of 960 starts. The pieces are shuffled on the first rank, with the bishops on
  opposite colours and the king between the rooks, and Black's mirror White's. Castling leaves king
  and rook where it does in chess. Choose a start with `--start 0` to `959`, or `--start random`.
inventor: Bobby Fischer
rulings:
  - The starts have Reinhard Scharnagl's numbers. The default is 518, the set-up of chess.
  - In UCI form, castling is the king's move to his rook's square.
  - A FEN names the rooks that may castle by their files. K and Q are read as the outermost rooks.

extends: chess

use:
  castling:
    king-goes: rank-1 in (if file(partner) > file(origin) then file-g else file-c)
    partner-goes: rank-1 in (if file(partner) > file(origin) then file-f else file-d)
    king-starts: rank-1 where file(it) > 1 and file(it) < file-count
    partner-starts: rank-1

starts:
  count: 960
  default: 518
  do: shuffle of white; shuffle of black

define:
  # The number picks one of 4 squares for each bishop, one of the 6 left for the queen, and one of
  # the 10 pairs among the last 5 for the knights. The king stands between the rooks on the rest.
  bishop-squares:
    - rank-1 in same-file(nth(b1 plus d1 plus f1 plus h1; start-number modulo 4 + 1))
    - rank-1 in same-file(nth(a1 plus c1 plus e1 plus g1; start-number divided-by 4 modulo 4 + 1))
  queen-among(six): nth(six; start-number divided-by 16 modulo 6 + 1)
  knights-among(five): nth(five; first-knight) plus nth(five; second-knight)
  # The pairs 0 to 9 are, in order: 12, 13, 14, 15, 23, 24, 25, 34, 35, 45.
  knight-pair: start-number divided-by 96
  first-knight: >
    if knight-pair < 4 then 1 else if knight-pair < 7 then 2 else if knight-pair < 9 then 3 else 4
  second-knight: >
    if first-knight = 1 then knight-pair + 2 else if first-knight = 2 then knight-pair - 1
    else if first-knight = 3 then knight-pair - 3 else 5
  shuffle: place bishop on bishop-squares; fill-six(rank-1 except bishop-squares)
  fill-six(six): place queen on queen-among(six); fill-five(six except queen-among(six))
  fill-five(five): place knight on knights-among(five); fill-three(five except knights-among(five))
  fill-three(three): place rook on three; place king on nth(three; 2)

state:
  unmoved:
    fen:
      file-letters: with-castling-king(castling-partners in it)
      prefers-files: true

actions:
  castle:
    uci: '{origin}{partner}'
    says: King and rook go to the g-file and f-file, or to the c-file and d-file, as in chess.

examples:
  - says: The default is the set-up of chess.
    board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
  - says: The first start.
    start: 0
    board: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR
  - says: The last.
    start: 959
    board: rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB
  - says: King and rook may change places on the first move.
    start: 3
    play: O-O f8g8
    board: bqnnrrkb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRRKB
  - says: The king may castle without moving.
    fen: 4k3/8/8/8/8/8/8/6KR w H - 0 1
    play: g1h1
    board: 4k3/8/8/8/8/8/8/5RK1
  - says: But not out of check.
    fen: 4k3/8/8/8/8/8/8/r5KR w H - 0 1
    illegal:
      O-O: safe-way
  - says: Nor when the rook was his shield.
    fen: 4k3/8/8/8/8/8/8/rRK5 w B - 0 1
    illegal:
      O-O-O: king-safety
  - says: The rook's square must be free too.
    fen: 4k3/8/8/8/8/8/8/RK1N4 w A - 0 1
    illegal:
      O-O-O: clear-way
  - says: K means the outer rook.
    fen: k7/8/8/8/8/8/8/1K2R2R w K - 0 1
    illegal:
      b1e1: right-to-castle
  - says: A file's letter can name the inner one.
    fen: k7/8/8/8/8/8/8/1K2R2R w E - 0 1
    play: O-O
    board: k7/8/8/8/8/8/8/5RKR
