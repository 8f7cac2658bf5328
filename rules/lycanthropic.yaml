format: 1
name: 2 Queen Rocky Horror Lycanthropic Chess
about: >
  Every piece has two facets, and turns into the other when it moves: Wuss and Mamra (the Werewolf),
  King and Queen (the Transvestite), Knight and Phoenix (the Regret), Bishop and Guard (the Famous
  Oxford Don), Pawn and Berolina (the Philidor), Rook and Cylindrical Bishop (the Silver Bullet).
  Every Wuss is royal, and so is the King nearest to the x-file, then to his own first rank. The
  board has four extra corners, on files x and y.
inventor: Jeremy Good
rulings:
  - Sliders do not cross the missing squares.
  - >
    A Mamra or Queen that captures or gives check has no choice, and stays what it is. A discovered
    check does not count.
  - A King that is not royal always changes facet.
  - Any man that captures can check a Wuss. Only the Mamra is protected, not the whole Werewolf.
  - No position is drawn for lack of material.
  - A Cylindrical Bishop's ray that has wrapped never enters a corner.
  - A Berolina neither steps twice nor takes en passant.
  - A Philidor promotes in the corners too, and the new man does not change facet on that move.
  - >
    To castle, the King's three squares must be unattacked before the move, whether or not he is
    royal. Both men change facet.
  - If a position is set up with no Werewolf or Transvestite on either side, the side to move loses.
  - >
    Threefold repetition and the fifty-move rule draw without a claim. A move by either facet of a
    Philidor resets the count.

extends: chess

board:
  files: x a b c d e f g h y

setup: wrnbqkbnrm/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/WRNBQKBNRM w KQkq - 0 1

use:
  # Each piece brings its own rules: how it changes facet, who is royal, who may take a Mamra.
  - werewolf
  - transvestite
  - regret
  - famous-oxford-don
  - philidor
  - silver-bullet
  - promotion:
      kinds: [king, queen, rook, bishop, knight, wuss, mamra, phoenix, guard, cylindrical-bishop]

pieces:
  cylindrical-bishop:
    moves:
      flat: B
      round:
        betza: oB
        within: anywhere except file-x plus file-y
    says: Slides as a bishop, corners included, or round the cylinder that joins file a to file h.

rules:
  change-facet:
    says: >
      A man that moves turns into his other facet. But a Queen or Mamra that captures or gives check
      stays as it is, and so does a Wuss or royal King that was attacked.
  promotion:
    says: A Pawn or Berolina that reaches the last rank becomes any other man that you choose.
  never-taken:
    says: A royal King or a Wuss is never captured.
  king-safety:
    says: You may not leave your royal King or any Wuss of yours attacked.

ends:
  dead-position: remove
  wiped-out:
    when: >
      no our (wuss plus mamra plus king plus queen)
      or no their (wuss plus mamra plus king plus queen)
    winner: if no their (wuss plus mamra plus king plus queen) then us else them
    says: A side that has no Werewolf and no Transvestite left loses.

examples:
  - says: The opening position.
    perft: [20, 400, 9364]
  - says: Rule 1. A piece that moves changes facet.
    fen: 2hg1k2c1/*8*/*8*/*8*/*8*/*8*/*8*/2NB1K2R1 w - - 0 1
    play: Nc3 Hd6 Bf4 Gc7 Rh2 Cg7
    board: 5k4/*2b3r1*/*3n4*/*8*/*5G2*/*2H5*/*7C*/5K4
  - says: Rule 1. After a quiet move a Queen is a King, and a Mamra is a Wuss.
    fen: 8m1/*8*/*8*/*8*/*8*/*8*/*8*/4Q5 w - - 0 1
    play: Qd2 Mh7
    board: 10/*7w*/*8*/*8*/*8*/*8*/*3K4*/10
  - says: Rule 1. A Queen or a Mamra that captures stays what it is.
    fen: 8m1/*7N*/*8*/*3n4*/*8*/*8*/*8*/4Q5 w - - 0 1
    play: Qxd5 Mxh7
    board: 10/*7m*/*8*/*3Q4*/*8*/*8*/*8*/10
  - says: Rule 1. So does a Queen that checks, and the royal King who flees from her.
    fen: 5k4/*8*/*8*/*8*/*8*/*8*/*8*/4Q5 w - - 0 1
    play: Qe2+ Kf8
    board: 6k3/*8*/*8*/*8*/*8*/*8*/*4Q3*/10
  - says: Rule 1. So does a Mamra that checks, and the Wuss that flees from it.
    fen: 10/*8*/*8*/*4w3*/*8*/*3M4*/*8*/10 w - - 0 1
    play: Md4+ We8
    board: 5w4/*8*/*8*/*8*/*3M4*/*8*/*8*/10
  - says: Rule 1. A discovered check does not count.
    fen: 5k4/*8*/*8*/*8*/*4M3*/*8*/*8*/5R4 w - - 0 1
    play: Md4+
    board: 5k4/*8*/*8*/*8*/*3W4*/*8*/*8*/5R4
  - says: Rule 2. Only a Philidor or a Silver Bullet captures a Mamra.
    fen: 4Q5/*8*/*4G3*/*R2m4*/*2PZ1N2*/*8*/*6C1*/8K1 w - - 0 1
    legal: [cxd5, Zxd5, Rxd5, Cxd5]
    illegal: [Nxd5, Qxd5, Gxd5]
  - says: Rule 2. A Mamra is never in check.
    fen: 1r3k4/*8*/*8*/*8*/*8*/*8*/*7P*/1M8 w - - 0 1
    legal: [h3]
  - says: Rule 3. Of Kings on a7 and c5, the first is royal.
    fen: 8k1/*K7*/*8*/*2K5*/*8*/*8*/*7P*/1r8 w - - 0 1
    illegal:
      h3: king-safety
  - says: Rule 3. The other may stand attacked, and be captured.
    fen: 8k1/*K7*/*8*/*2K5*/*8*/*8*/*7P*/3r6 w - - 0 1
    play: h3 Rxc5
    board: 8k1/*K7*/*8*/*2c5*/*8*/*7Z*/*8*/10
  - says: Rule 3. He changes facet even when attacked.
    fen: 8k1/*K7*/*8*/*2K5*/*8*/*8*/*8*/3r6 w - - 0 1
    play: Kd5
    board: 8k1/*K7*/*8*/*3Q4*/*8*/*8*/*8*/3r6
  - says: Rule 3. On one file, the King nearer his own first rank is royal.
    fen: 10/*R2k4*/*8*/*7p*/*8*/*3k4*/*8*/8K1 b - - 0 1
    illegal:
      h4: king-safety
  - says: Rule 4. Any man that captures can check a Wuss.
    fen: 5k4/*8*/*8*/*5n2*/*3W4*/*8*/*7P*/10 w - - 0 1
    illegal:
      h3: king-safety
  - says: Rule 4. A Wuss captures nothing and attacks nothing.
    fen: 5k4/*8*/*8*/*8*/*7n*/*8*/*P7*/5W4 w - - 0 1
    illegal: [Wxh4]
    legal: [We7]
  - says: Rule 5. An unattacked King or Wuss may move onto an attacked square.
    fen: 4r3k1/*8*/*8*/*8*/*8*/*8*/*8*/3W1K4 w - - 0 1
    legal: [Kd1, Wd1]
  - says: Rule 5. A Queen or Mamra may not become a royal man in check.
    fen: 4r5/*7k*/*8*/*8*/*8*/*8*/*8*/3M1Q4 w - - 0 1
    illegal:
      Qd1: king-safety
      Md1: king-safety
  - says: Rule 5. Passing royalty to another King answers a check.
    fen: 5r4/*8*/*7k*/*8*/*8*/*1Q6*/*8*/5K4 w - - 0 1
    legal: [Qa3]
    illegal:
      Qf3: king-safety
  - says: Rule 6. An attacked Wuss must move. Nobody may capture the checker, or block.
    fen: 1R3r4/*8*/*7k*/*8*/*8*/*2N5*/*8*/5W4 w - - 0 1
    legal: [Wd1]
    illegal:
      Rxe8: wuss-must-flee
      Ne2: wuss-must-flee
  - says: Rule 6. A double check on two royal men is mate.
    fen: 10/*2R5*/*7k*/*8*/*4h3*/*8*/*8*/1W3K4 b - - 0 1
    play: Hc2#
    result: 0-1
    by: checkmate
  - says: Rule 7. A side with no Werewolf and no Transvestite loses.
    fen: 1q6r1/*8*/*8*/*8*/*8*/*8*/*8*/1R3K4 w - - 0 1
    play: Rxa8
    result: 1-0
    by: wiped-out
  - says: Rule 7. Stalemate draws.
    fen: wp8/*W7*/*8*/*8*/*8*/*8*/*8*/5K4 b - - 0 1
    result: 1/2-1/2
    by: stalemate
  - says: Rule 7. Bare Kings play on.
    fen: 5k4/*8*/*8*/*8*/*8*/*8*/*8*/5K4 w - - 0 1
    result: none
  - says: Rule 8. A Cylindrical Bishop goes from a1 to h2, and from h7 to a8.
    fen: 4k5/*7C*/*8*/*8*/*8*/*8*/*8*/1C3K4 w - - 0 1
    legal: [a1h2, h7a8, h7y8]
  - says: Rule 8. From a7 it reaches x8 directly, and h8 by wrapping.
    fen: 5k4/*C7*/*8*/*8*/*8*/*8*/*8*/5K4 w - - 0 1
    legal: [Cx8, Ch8]
  - says: Rule 8. A ray that has wrapped never enters a corner, and none crosses a missing square.
    fen: 5k4/*8*/*8*/*8*/*8*/*8*/*5P2*/R4K1C2 w - - 0 1
    legal: [Ca3, Cf8]
    illegal: [Rx8]
  - says: Rule 8. From a corner it does not wrap.
    fen: 5k4/*8*/*8*/*8*/*8*/*8*/*P7*/C4K4 w - - 0 1
    illegal: [x1h2, x1g3]
  - says: >
      Rule 9. A Pawn that steps twice arrives as a Berolina, and a Pawn may take it en passant.
    fen: 1k8/*8*/*8*/*8*/*3p4*/*8*/*4P3*/1K8 w - - 0 1
    play: e4 dxe3
    board: 1k8/*8*/*8*/*8*/*8*/*4z3*/*8*/1K8
  - says: Rule 9. A Berolina neither takes en passant nor steps twice.
    fen: 1k8/*6z1*/*8*/*8*/*3z4*/*8*/*4P3*/1K8 w - - 0 1
    play: e4
    illegal: [Ze5, Zg5]
    legal: [Ze3]
  - says: Rule 9. A Berolina's step onto the passed square takes nothing.
    fen: 1k8/*8*/*8*/*8*/*3z4*/*8*/*4P3*/1K8 w - - 0 1
    play: e4 Ze3
    board: 1k8/*8*/*8*/*8*/*4Z3*/*4p3*/*8*/1K8
  - says: Rule 10. A Philidor becomes any of ten men, in a corner too.
    fen: 10/*Z7*/*8*/*7k*/*8*/*8*/*8*/5K4 w - - 0 1
    legal: [Zx8=K, Zx8=Q, Zx8=R, Zx8=B, Zx8=N, Zx8=W, Zx8=M, Zx8=H, Zx8=G, Zx8=C]
  - says: Rule 10. The new man does not change facet on that move.
    fen: n9/*P7*/*8*/*7k*/*8*/*8*/*8*/5K4 w - - 0 1
    play: axx8=W
    board: W9/*8*/*8*/*7k*/*8*/*8*/*8*/5K4
  - says: Rule 11. In castling both men change facet.
    fen: 1r3k2r1/*8*/*8*/*8*/*8*/*8*/*4P1P1*/1R3K2R1 w KQkq - 0 1
    play: O-O O-O-O
    board: 3qc3r1/*8*/*8*/*8*/*8*/*8*/*4P1P1*/1R4CQ2
  - says: Rule 11. The three squares must be unattacked, even if the King is not royal.
    fen: 7r2/*5k2*/*8*/*8*/*1K6*/*8*/*8*/1R3K2R1 w KQ - 0 1
    legal: [O-O-O]
    illegal:
      O-O: safe-way
  - says: A capture on the x-file is written with two x's.
    fen: 5k4/*8*/*8*/*8*/*8*/*8*/*8*/n1R2K4 w - - 0 1
    legal: [Rxx1]
  - says: A Berolina's move starts the count of fifty moves again.
    fen: 5k4/*8*/*8*/*8*/*8*/*1Z6*/*8*/5K4 w - - 99 80
    play: Zc4
    result: none
