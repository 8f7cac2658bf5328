format: 1
name: Kiss the Queen
about: >
  Harem Chess with one more way to win: a queen with none of her own men beside her is naked, and
  an enemy man who stands next to her kisses her.
inventor: Vassily Ivanchuk
rulings:
  - A harem mate outranks the kiss, as checkmate does.
  - The king's kiss is never castling, and may not leave his own queen in danger or kissed.
  - >
    A kissing king may ignore check, but not mate. The test for that is fitted to the inventor's
    examples.
  - A side whose every move would leave its queen kissed is stalemated, unless it is mated.

extends: harem

use:
  kiss:
    # 10. You may not leave your own queen kissed, unless the move gives plain mate.
    unless: plain-mate

define:
  # 7. A queen is naked if none of her own men, her king aside, stands next to her.
  naked(her): no friends(her) except king next-to her

  # 8. A naked queen is kissed if one of her kissers stands next to her. Every enemy man is one,
  # but the enemy king counts only while her own king is not next to her.
  kissers(her): if escorted(her) then enemies(her) except king else enemies(her)
  escorted(her): friends(her) in king next-to her
  kissed-by-king(each her): enemies(her) in king next-to her and naked(her) and not escorted(her)

  # Checkmate or harem mate, as Harem Chess would judge it.
  plain-mate: >
    (in-check(them) or in-danger(them)) and not can(them) without stay-dressed without kings-kiss

  # Were it our turn again, some move would leave our king unattacked. Taking the queen counts.
  king-could-escape: >
    can(us; not castle and not en-passant)
    without stay-dressed without kings-kiss without queen-never-taken without queen-safety

rules:
  # 10.
  stay-dressed:
    says: You may not leave your own queen kissed, except to give mate.
  # 11, 12. The king's kiss.
  kings-kiss:
    allow: >
      not castle and after(kissed-by-king(their queen) and not our king next-to their king
      and not kissed(our queen) and king-could-escape)
    despite: king-safety
    says: A king who kisses the queen may stand attacked, so long as he is not checkmated.
  left-in-check:
    impossible: inherited and not kissed-by-king(their queen)

ends:
  # 10.
  mate-outranks-kiss:
    when: kissed(our queen) and plain-mate
    winner: us
    says: Mate wins even if it leaves your own queen kissed.
  # 9.
  kiss:
    when: kissed(their queen)
    says: >
      Kissing the naked queen wins. Her king does not dress her, but while he is beside her the
      enemy king cannot kiss her.

examples:
  - says: Rule 9. One capture strips the queen and kisses her.
    play: e4 e5 d4 exd4 Qxd4 Nf6 Nf3 Nxe4
    result: 0-1
    by: kiss
  - says: Rule 10. Taking with the pawn would leave the queen naked beside the pawn on d4.
    play: e4 c6 d4 d5 exd5 Qxd5 Bb5
    legal: [Qxb5]
    illegal:
      cxb5: stay-dressed
  - says: Rule 8. A king does not kiss a queen whose own king is beside her.
    fen: 6q1/7b/8/8/8/8/1k6/3QK3 b - - 0 1
    illegal:
      Kc1: king-safety
      Kc2: king-safety
  - says: Rules 7 and 8. Any other man does, for her king does not dress her.
    fen: 6q1/7b/8/8/8/8/1k6/3QK3 b - - 0 1
    play: Bc2
    result: 0-1
    by: kiss
  - says: Rule 11. The king answers a check with a kiss.
    fen: 6q1/7b/8/8/8/8/1k6/3QK3 b - - 0 1
    play: Qg1+ Kf1
    result: 1-0
    by: kiss
  - says: The king need not move. This strips her beside him, though he is in check.
    fen: r6q/2k5/1Q6/P7/8/8/8/1R4K1 b - - 0 1
    play: Rxa5
    result: 0-1
    by: kiss
  - says: With the king away from her, it is only a check ignored.
    fen: r2k3q/8/1Q6/P7/8/8/8/1R4K1 b - - 0 1
    illegal:
      Rxa5: king-safety
  - says: So it is with the king on f6.
    fen: r6q/8/1Q3k2/P7/8/8/8/1R4K1 b - - 0 1
    illegal:
      Rxa5: king-safety
  - says: Rule 11. A king may not kiss where he would be mated.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    legal: [Kf5]
    illegal:
      Kxe5: king-safety
  - says: After Kf5, the check Qf3 loses to Kg4.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Qf3+ Kg4
    result: 1-0
    by: kiss
  - says: After Kf5, the check Qd7 loses to Ke6.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Qd7+ Ke6
    result: 1-0
    by: kiss
  - says: After Kf5, the check Qf7 loses to Ke6.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Qf7+ Ke6
    result: 1-0
    by: kiss
  - says: After Kf5, the check Qf7 loses to Kg6.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Qf7+ Kg6
    result: 1-0
    by: kiss
  - says: After Kf5, the check Bc8 loses to Kxe5.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Bc8+ Kxe5
    result: 1-0
    by: kiss
  - says: After Kf5, the check Ng3 loses to Kxe5.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Ng3+ Kxe5
    result: 1-0
    by: kiss
  - says: After Kf5, the check Ng7 loses to Kxe5.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 Ng7+ Kxe5
    result: 1-0
    by: kiss
  - says: After Kf5, the check e4 loses to Kxe4.
    fen: k7/1b6/8/3qp2n/4K3/8/2P5/2Q5 w - - 0 1
    play: Kf5 e4+ Kxe4
    result: 1-0
    by: kiss
  - says: Rule 10. Mate outranks the kiss.
    fen: k7/1b6/8/3qp2n/4K3/8/8/2Q5 w - - 0 1
    play: Kf5 Qd3+ Kxe5 Qd5
    result: 0-1
    by: mate-outranks-kiss
  - says: Rule 7. A pawn beside her dresses the queen, so the knight does not kiss her.
    fen: 6k1/8/8/8/3Qn3/2P5/8/K7 w - - 0 1
    result: none
  - says: Rule 11. The position after a king's kiss can be set up, though he stands attacked.
    fen: 8/7b/8/8/8/8/1k6/3Q1Kq1 b - - 0 1
    result: 1-0
    by: kiss
  - says: Rule 12. A king's kiss answers what would be mate in Harem Chess.
    fen: 8/8/5Q1P/1Kn5/5kp1/8/5q1N/8 b - - 0 1
    only: [Kf5]
  - says: The inventor's examples for Harem Chess hold here too. White must save the queen.
    play: e4 c5 Nf3 d6 d4 cxd4 Qxd4 Nc6
    illegal:
      Nc3: queen-safety
  - says: A guarded queen gives mate beside the king.
    play: e4 e5 Bc4 Nc6 Qf3 Bc5 Qxf7
    result: 1-0
  - says: Harem mate.
    play: e4 e5 Nf3 f6 d4 exd4 Nxd4 Be7 Ne6
    result: 1-0
    by: harem-mate
  - says: Harem mate, as the d-pawn is pinned.
    play: e4 f6 Nf3 Nh6 Bb5 Nf7 Nd4 a6 Ne6
    result: 1-0
    by: harem-mate
  - says: A fork of king and queen wins.
    fen: 1k5q/8/8/1n6/4Q3/8/4K3/8 b - - 0 1
    play: Nc3
    result: 0-1
