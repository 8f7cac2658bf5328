"""Plays one game of Rookery against random play or an XBoard engine. Rookery's rules judge it."""

import re
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Optional

from programs import Conversation, Failure

RANDOM = "random"
OPENING_PLIES = 4
TABLE_MIB = 16  # as Rookery's
PATIENCE_SECONDS, PATIENCE_MOVES = 20, 20
# Fairy-Max reads `st` in whole seconds, and Sjaak II stops well short of it. So each is told before
# every move that it has a clock, of which it spends about one part in so many.
CLOCK_PARTS = {"fairymax": 40, "sjaakii": 25}
# Time that a peer has saved or overspent is evened out over so many moves.
EVENING_MOVES = 4
CLAIM = r"(?:1-0|0-1|1/2-1/2)\b.*"


@dataclass(frozen=True)
class Pairing:
    game: str
    rival: str
    number: int  # from 0; Rookery is White in the even games
    seed: int
    seconds: float
    plies: int

    @property
    def colour(self) -> str:
        return "black" if self.number % 2 else "white"


@dataclass
class Played:
    result: str = "*"  # stays so if a fault stops the game
    end: str = ""
    fault: str = ""
    false_claims: list[str] = field(default_factory=list)
    our_seconds: list[float] = field(default_factory=list)
    their_seconds: list[float] = field(default_factory=list)
    pgn: str = ""


class Talker(Conversation):
    """A program whose time is limited for each answer, and not in all."""

    def __init__(self, command: list[str], seconds: float) -> None:
        super().__init__(command)
        self.patience = PATIENCE_SECONDS + PATIENCE_MOVES * seconds

    def __enter__(self) -> "Talker":
        return self

    def ask(self, lines: list[str], pattern: str) -> re.Match[str]:
        self.watchdog = threading.Timer(self.patience, self.process.kill)
        self.watchdog.start()
        try:
            return super().ask(lines, pattern)
        finally:
            self.watchdog.cancel()


class Umpire:
    """The program of bench/umpire.c. Its failure is Rookery's, and stops the match."""

    def __init__(self, talker: Talker) -> None:
        self.talker = talker
        self.turn = self.result = self.end = ""

    def tell(self, line: str) -> Optional[str]:
        """Return the move that was played, or None if it is illegal."""
        try:
            found = self.talker.ask([line], r"^ok (\S+) (\S+) (\S+) (.*)|^illegal")
        except Failure as failure:
            raise Failure(f"{failure}: {self.talker.process.communicate()[1].strip()}") from None
        if not found[1]:
            return None
        self.turn, self.result, self.end = found[1], found[2], found[3]
        return found[4]

    def record(self, result: str) -> str:
        text, errors = self.talker.process.communicate(f"record {result}\n")
        if self.talker.process.returncode != 0:
            raise Failure(f"umpire: {errors.strip()}")
        return text


class PeerFault(Exception):
    """The peer cannot go on with the game."""


class Peer:
    def __init__(self, talker: Talker, pairing: Pairing, played: Played) -> None:
        self.talker, self.pairing, self.played = talker, pairing, played
        variant = [] if pairing.game == "chess" else [f"variant {pairing.game}"]
        talker.ask(["xboard", "protover 2", f"memory {TABLE_MIB}", "new", *variant, "easy",
                    "nopost", "force", "level 0 1 0", "ping 1"], r"pong 1")
        self.unsent: list[str] = []

    def centiseconds(self) -> int:
        due, taken = self.pairing.seconds, self.played.their_seconds
        wish = due + (due * len(taken) - sum(taken)) / EVENING_MOVES
        return max(1, round(100 * min(max(wish, due / 2), due * 3)
                            * CLOCK_PARTS[self.pairing.rival]))

    def move(self) -> str:
        """A claim is only read here, when the rules say that the game goes on; so it is false."""
        clock = self.centiseconds()
        lines = ["force", *self.unsent, f"time {clock}", f"otim {clock}", "go"]
        self.unsent = []
        while True:
            try:
                found = self.talker.ask(lines, rf"^move (\S+)|^({CLAIM})|^(?:Illegal|resign).*")
            except Failure as failure:
                raise PeerFault("it crashed or fell silent") from failure
            if found[1]:
                return found[1].removesuffix("=")  # which declines a promotion
            if not found[2]:
                raise PeerFault(f"it said {found[0]!r}")
            self.played.false_claims.append(found[2])
            lines = []


def play_ply(umpire: Umpire, peer: Optional[Peer], pairing: Pairing, played: Played) -> None:
    began = time.perf_counter()
    if umpire.turn == pairing.colour:
        move = umpire.tell(f"search {round(pairing.seconds * 1000)}")
        played.our_seconds.append(time.perf_counter() - began)
        if peer and move:
            peer.unsent.append(move)
    elif peer:
        move = peer.move()
        played.their_seconds.append(time.perf_counter() - began)
        if umpire.tell(f"move {move}") is None:
            raise PeerFault(f"it played the illegal move {move!r}")
    else:
        umpire.tell(RANDOM)


def play_out(umpire: Umpire, peer: Optional[Peer], pairing: Pairing, played: Played) -> None:
    for ply in range(pairing.plies):
        if peer and ply < OPENING_PLIES:
            peer.unsent.append(umpire.tell(RANDOM) or "")
        else:
            play_ply(umpire, peer, pairing, played)
        if umpire.result != "*":
            played.result, played.end = umpire.result, umpire.end
            return
    played.result, played.end = "1/2-1/2", "ply cap"
    umpire.tell("tag Termination adjudication")


def play(pairing: Pairing, umpire_path: str, peer_path: Optional[str]) -> Played:
    played = Played()
    # Against a peer, two games in a row share a seed, and so an opening.
    seed = (pairing.seed << 32) + (pairing.number // 2 if peer_path else pairing.number)
    with ExitStack() as stack:
        def start(*command: str) -> Talker:
            return stack.enter_context(Talker(list(command), pairing.seconds))

        umpire = Umpire(start(umpire_path, pairing.game, str(seed)))
        peer = Peer(start(peer_path), pairing, played) if peer_path else None
        umpire.tell(f"tag Event {pairing.game} at {pairing.seconds:g} s a move")
        umpire.tell(f"tag Round {pairing.number + 1}")
        for colour in ("white", "black"):
            name = "Rookery" if colour == pairing.colour else pairing.rival
            umpire.tell(f"tag {colour.title()} {name}")
        try:
            play_out(umpire, peer, pairing, played)
        except PeerFault as fault:
            played.fault = str(fault)
            umpire.tell("tag Termination abandoned")
        played.pgn = umpire.record(played.result)
    return played
