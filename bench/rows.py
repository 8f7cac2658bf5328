"""What is counted: the games, positions and depths, and the target of each."""

from dataclasses import dataclass
from typing import Optional


@dataclass(frozen=True)
class Row:
    game: str
    depth: int
    target: Optional[float] = None  # times the peer's rate
    variant: str = ""  # the peers' name for the game, if it is another
    fen: Optional[str] = None
    position: str = "middlegame"  # what the FEN is

    @property
    def title(self) -> str:
        return f"{self.game}, {self.position if self.fen else 'start'}"


KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
FULL_HANDS = "r3k2r/ppp2ppp/8/3p4/3P4/2P5/P1P2PPP/4K2R[QRBBNNPqbbnnp] w Kkq - 0 20"
CAPABLANCA = "rnabqk2nr/3ppbp1pp/1Bp2p4/p6p2/2P1PP3P/1c4P3/P2P3PP1/RNABQKNC1R w KQkq - 0 13"
SHUFFLED = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"

CHESS = Row("chess", 6, 10)
# The peer's pace in chess, for rows that it cannot count itself: short enough to take turns with.
PACE = Row("chess", 5)
CHESS_ROWS = [CHESS, Row("chess", 4, 10, fen=KIWIPETE, position="Kiwipete")]

FAIRY_ROWS = [
    *CHESS_ROWS,
    Row("crazyhouse", 3, 10, fen=FULL_HANDS, position="full hands"),
    Row("capablanca", 4, 7, fen=CAPABLANCA),
    Row("antichess", 5, 3),
    Row("chess960", 5, 3, "fischerandom", SHUFFLED),
    Row("grand", 4, 3),
    Row("horde", 6, 3),
    Row("king-of-the-hill", 5, 3, "kingofthehill"),
    Row("los-alamos", 6, 3, "losalamos"),
    Row("makruk", 5, 3),
    Row("minishogi", 6, 3, "mini"),
    Row("racing-kings", 5, 3, "racingkings"),
    Row("seirawan", 5, 3),
    Row("shatranj", 6, 3),
    Row("shogi", 5, 3),
    Row("three-check", 5, 3, "3check"),
    Row("xiangqi", 4, 3),
]

# Sjaak is slower, so it has shallower rows of its own.
SJAAK_ROWS = [
    Row("chess", 5),
    Row("chess", 4, fen=KIWIPETE, position="Kiwipete"),
    Row("crazyhouse", 3, fen=FULL_HANDS, position="full hands"),
    Row("capablanca", 4, fen=CAPABLANCA),
    Row("berolina", 4),
    Row("king-of-the-hill", 5, variant="kingofthehill"),
    Row("los-alamos", 6, variant="losalamos"),
    Row("makruk", 5),
    Row("minishogi", 5),
    Row("seirawan", 4),
    Row("shatranj", 5),
    Row("shogi", 4),
    Row("xiangqi", 4),
]

# Each position is 24 random plies from the start (40 in Chesspionage, which begins with placing).
ORIGINAL_ROWS = [
    Row("chesspionage", 5, 2,
        fen="p1b5/qr1pnbp1/Nk1Bp3/5p2/p2p4/1n1K1N1P/R1P1PQ2/P1PBP1P1[] w - - 0 21"),
    Row("harem", 5, 2,
        fen="r1bqkbnr/1ppn2p1/8/p3p2p/1P5P/3PNK1N/P1PP1PPR/1RBQ1B2 w kq - 1 13"),
    Row("hostage", 4, 2,
        fen="rn2k1nr/ppp2p2/q4bp1/4p2Q/1P5P/P1PPNP1b/3P2P1/1RB1KBNR[#pp] w Kkq - 1 13"),
    Row("kiss-the-queen", 5, 2,
        fen="r1bqk1nr/1ppn1p2/8/2b1pNpp/p6P/1PPP1RPN/P2P1P2/R1BQKB2 w Qkq - 1 13"),
    Row("lycanthropic", 4, 1,
        fen="wrn1qkb2m/*1pp3p1*/*5z1h*/*Zp1Nz2z*/*4p3*/*1N1Z1ZZg*/*P1PGc2P*/W1C1QKB1RM w "
            "Kq - 0 13"),
    Row("lycanthropic-symmetric", 4, 1,
        fen="r1b1kqb2/1p1hppp2/1m7/2zz2nzz/p1r1P1Z1Z/HM5ZH/P2PP2G1/R1B1KQ2R w KQq - 2 13"),
    Row("poker", 5, 2,
        fen="rn2k1nr/ppp2p2/q4bp1/4p2Q/1P5P/P1PPNP1b/3P2P1/1RB1KBNR w Kkq - 1 13"),
    Row("radioactive-queen", 5, 2,
        fen="r1bqkb1r/p2p4/n4n2/1pp2pp1/4p3/P1P3PP/1P1PPP2/2RKS2R[] w q - 0 13"),
    Row("radioactive-queen-atomic", 5, 2,
        fen="2bqk3/rppppp2/5npb/p1n4p/2P1P3/r4P1P/PP1P2P1/RSRK4[] w - - 4 13"),
    Row("radioactive-queen-high", 4, 2,
        fen="rn3bnr/pppkpS2/8/3p1pq1/PP5p/3PP3/2P1KPb1/8[] w - - 1 13"),
    Row("radioactive-queen-mirror", 4, 2,
        fen="r4k1r/pp1pp1p1/8/P1p2p1p/3PP3/2s3PP/2P2P2/R1SR2K1[] w - - 0 13"),
    Row("radioactive-queen-mirror-light", 5, 2,
        fen="rn3k1r/1p2p1p1/3p2Pp/p1p5/1P3s2/8/P1PP1P1P/1RSB1K1R[] w - - 0 13"),
    Row("super-en-passant", 4, 1,
        fen="rn2k1nr/ppp2p2/q4bp1/4p2Q/1P5P/P1PPNP1b/3P2P1/1RB1KBNR w "
            "Kkq - 1 13 passer=h3 trail=g4,f5"),
]
