format: 1
name: Symmetric Lycanthropic Chess
about: >
  Lycanthropic Chess with no corner squares and a second Queen. The Queen pairs with the Mamra and
  the King with the Wuss, and every man that moves changes facet, with no exceptions. The King
  castles two or three squares toward either Rook; the longer move is written with his square, as
  O-O/h1.
inventor: Carlos Cetina, after Jeremy Good
rulings:
  - The board is 9 by 8, with files a to i, and the cylinder joins a to i.
  - The royal King is the nearest to the a-file, then the nearest to his own first rank.
  - >
    A double check on two royal men is not always mate, as a Wuss that flees arrives as a King and
    may take over the royalty.
  - >
    In castling the Rook lands next to the King, on the side that he came from. No square that the
    King stands on, crosses or lands on may be attacked. Both men change facet.
  - Any man that captures can check a Wuss. Only the Mamra is protected.
  - A Berolina neither steps twice nor takes en passant.
  - A promoted man does not change facet on that move.
  - No position is drawn for lack of material.
  - >
    If a position is set up with no King, Wuss, Queen or Mamra on either side, the side to move
    loses.
  - >
    Threefold repetition and the fifty-move rule draw without a claim. A move by either facet of a
    Philidor resets the count.

extends: lycanthropic

board:
  files: a b c d e f g h i

setup: rnbqkqbnr/ppppppppp/9/9/9/9/PPPPPPPPP/RNBQKQBNR w KQkq - 0 1

use:
  facets:
    becomes:
      queen: mamra
      mamra: queen
      king: wuss
      wuss: king
  castling:
    king-goes: (origin toward partner by 2) plus (origin toward partner by 3)

pieces:
  cylindrical-bishop:
    moves:
      flat: remove
      round:
        within: remove
    says: Slides as a bishop on the cylinder that joins file a to file i.

define:
  # The change is automatic, whatever the man captures, checks or flees.
  keeps-facet: false

actions:
  castle:
    san: >-
      {file(partner) > file(origin) ? O-O | O-O-O}
      {target = origin toward partner by 3 ? /{target}}
    says: >
      The King moves two or three squares toward a Rook, which lands on the last square he crossed.

rules:
  change-facet:
    says: >
      A man that moves always turns into his other facet. The pairs are King and Wuss, Queen and
      Mamra, Knight and Phoenix, Bishop and Guard, Pawn and Berolina, Rook and Cylindrical Bishop.

ends:
  wiped-out:
    says: A side that has no King, Wuss, Queen or Mamra left loses.

examples:
  - says: Rule 1. The opening position, on nine files and with two Queens.
    perft: [22, 484, 12429]
  - says: Rule 1. The cylinder joins file a to file i.
    fen: 4k4/9/9/9/9/9/9/C3K4 w - - 0 1
    legal: [Ci2, Ch3, Cb2]
  - says: Rule 2. A King becomes a Wuss, and a Queen a Mamra.
    fen: q8/9/9/9/9/9/9/4K4 w - - 0 1
    play: Ke2 Qa7
    board: 9/m8/9/9/9/9/4W4/9
  - says: Rule 2. They change back, even after a check or a capture.
    fen: m3r4/N8/9/9/9/9/9/4W4 w - - 0 1
    play: Wd1 Mxa7
    board: 4r4/q8/9/9/9/9/9/3K5
  - says: Rule 2. The royal King is the nearest to the a-file.
    fen: 1r2k4/9/9/9/1K7/9/8P/6K2 w - - 0 1
    illegal:
      i3: king-safety
  - says: Rule 2. A Wuss may escape a double check by taking over the royalty.
    fen: 8k/9/9/9/9/9/2n6/W3K4 w - - 0 1
    legal: [Wa2]
    illegal:
      Wg7: king-safety
  - says: An attacked Wuss must still move.
    fen: R3r4/9/8k/9/9/9/9/4W4 w - - 0 1
    illegal:
      Rxe8: wuss-must-flee
  - says: A Mamra is still safe from all but Philidors and Silver Bullets.
    fen: 9/9/9/R2m5/5N3/9/9/4K4 w - - 0 1
    legal: [Rxd5]
    illegal: [Nxd5]
  - says: Rule 3. The King castles two or three squares toward either Rook.
    fen: 4k4/9/9/9/9/9/9/R3K3R w KQ - 0 1
    legal: [e1g1, e1h1, e1c1, e1b1]
  - says: Rule 3. The Rook lands next to him, on the side that he came from.
    fen: r3k3r/9/9/9/9/9/5P1P1/R3K3R w KQkq - 0 1
    play: O-O/h1 O-O-O
    board: 2wc4r/9/9/9/9/9/5P1P1/R5CW1
  - says: Rule 3. Every square between King and Rook is empty, and none on his way is attacked.
    fen: 4k2r1/9/9/9/9/9/9/RN2K3R w KQ - 0 1
    legal: [e1g1]
    illegal:
      e1h1: safe-way
      e1c1: clear-way
  - says: A side with no King, Wuss, Queen or Mamra loses.
    fen: q6r1/9/9/9/9/9/9/R3K4 w - - 0 1
    play: Rxa8
    result: 1-0
    by: wiped-out
