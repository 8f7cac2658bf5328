"""Runs Rookery and its peers, and times them."""

import os
import re
import shutil
import subprocess
import threading
import time
from dataclasses import dataclass
from typing import Optional, Protocol

from rows import Row

TIMEOUT_SECONDS = 600
# A quick program runs again until its turn has taken this long, so that noise drops out.
TURN_SECONDS = 0.25


class Failure(Exception):
    """A program gave no answer."""


@dataclass(frozen=True)
class Answer:
    text: str
    errors: str
    seconds: float

    def find(self, pattern: str) -> re.Match[str]:
        found = re.search(pattern, self.text, re.MULTILINE)
        if not found:
            raise Failure(f"unexpected answer: {self.text[-80:]!r}")
        return found


def find_program(name: str) -> Optional[str]:
    return shutil.which(name, path=os.pathsep.join(["/usr/games", *os.get_exec_path()]))


def launch(command: list[str], script: str = "") -> Answer:
    """Run a program to its end."""
    began = time.perf_counter()
    with Conversation(command) as conversation:
        # With a timeout of its own, communicate() polls, which would add to the time.
        text, errors = conversation.process.communicate(script)
        seconds = time.perf_counter() - began
    if conversation.process.returncode != 0:
        cause = errors.strip().partition("\n")[0] or f"exit {conversation.process.returncode}"
        raise Failure(f"{os.path.basename(command[0])}: {cause}")
    return Answer(text, errors, seconds)


class Conversation:
    """A running program, which is stopped at the end or when it takes too long."""

    def __init__(self, command: list[str]) -> None:
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                            stderr=subprocess.PIPE, text=True)
        except OSError as error:
            raise Failure(str(error)) from None
        self.name = os.path.basename(command[0])
        self.watchdog = threading.Timer(TIMEOUT_SECONDS, self.process.kill)

    def __enter__(self) -> "Conversation":
        self.watchdog.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.watchdog.cancel()
        with self.process:
            self.process.kill()

    def ask(self, lines: list[str], pattern: str) -> re.Match[str]:
        assert self.process.stdin and self.process.stdout
        try:
            os.write(self.process.stdin.fileno(), "\n".join([*lines, ""]).encode())
        except OSError as error:
            raise Failure(f"{self.name}: {error}") from None
        for line in self.process.stdout:
            if found := re.search(pattern, line):
                return found
        raise Failure(f"{self.name} stopped without an answer")


class Timing:
    """One program's runs on one row."""

    def __init__(self) -> None:
        self.counts: set[int] = set()
        self.totals: list[float] = []
        self.start_ups: list[float] = []
        self.turns: list[float] = []  # the least of the totals in each

    def add(self, count: int, total: float, start_up: float = 0) -> None:
        self.counts.add(count)
        self.totals.append(total)
        self.start_ups.append(start_up)

    @property
    def seconds(self) -> float:
        return min(self.totals) - min(self.start_ups)

    @property
    def seconds_by_turn(self) -> list[float]:
        return [total - min(self.start_ups) for total in self.turns]

    @property
    def leaves(self) -> int:
        return min(self.counts)

    @property
    def rate(self) -> float:
        return self.leaves / self.seconds


class Program(Protocol):
    def count(self, row: Row, timing: Timing) -> None:
        """Run the row's perft once."""


@dataclass(frozen=True)
class Rookery:
    path: str
    options: tuple[str, ...] = ()
    game: Optional[str] = None  # a file to play in place of the row's game

    def perft(self, row: Row, depth: int) -> tuple[int, float]:
        position = ["--fen", row.fen] if row.fen else []
        answer = launch([self.path, "perft", self.game or row.game, str(depth), *position,
                         *self.options])
        return int(answer.find(r"^(\d+)\s*\Z")[1]), answer.seconds

    def count(self, row: Row, timing: Timing) -> None:
        _, start_up = self.perft(row, 1)
        timing.add(*self.perft(row, row.depth), start_up)

    def games(self) -> list[str]:
        first_section = launch([self.path, "list"]).text.partition("\n\n")[0]
        return re.findall(r"^  (\S+)", first_section, re.MULTILINE)


@dataclass(frozen=True)
class UciPeer:
    """Its start-up is long and uneven, so the clock starts once it has answered at depth 1."""

    path: str

    def count(self, row: Row, timing: Timing) -> None:
        lines = ["uci"]
        if row.game != "chess":
            lines.append(f"setoption name UCI_Variant value {row.variant or row.game}")
        if row.game == "chess960":
            lines.append("setoption name UCI_Chess960 value true")
        lines.append(f"position fen {row.fen}" if row.fen else "position startpos")
        total = r"Nodes searched: (\d+)"
        with Conversation([self.path]) as peer:
            peer.ask([*lines, "go perft 1"], total)
            began = time.perf_counter()
            leaves = int(peer.ask([f"go perft {row.depth}"], total)[1])
            timing.add(leaves, time.perf_counter() - began)


@dataclass(frozen=True)
class Sjaak:
    """It counts every depth up to the one asked for, so its own clock times the last."""

    path: str

    def count(self, row: Row, timing: Timing) -> None:
        position = [f"setboard {row.fen}"] if row.fen else []
        lines = ["xboard", f"variant {row.variant or row.game}", "force", *position,
                 f"perft {row.depth}", "quit", ""]
        answer = launch([self.path], "\n".join(lines))
        found = answer.find(rf"^ *{row.depth} +(\d+) +[\d.]+ +([\d.]+)nps")
        timing.add(int(found[1]), int(found[1]) / float(found[2]))


def take_turns_on(entries: list[tuple[Program, Row]], runs: int) -> list[Timing]:
    """Time each program on its row. Fails unless all on one row always count the same."""
    timings = [Timing() for _ in entries]
    for _ in range(runs):
        counts: dict[Row, set[int]] = {}
        for (program, row), timing in zip(entries, timings):
            first, until = len(timing.totals), time.perf_counter() + TURN_SECONDS
            program.count(row, timing)
            while time.perf_counter() < until:
                program.count(row, timing)
            timing.turns.append(min(timing.totals[first:]))
            counts[row] = counts.get(row, set()) | timing.counts
        for found in counts.values():
            if len(found) != 1:
                listed = " and ".join(f"{count:,}" for count in sorted(found))
                raise Failure(f"the counts disagree: {listed}")
    if any(timing.seconds <= 0 for timing in timings):
        raise Failure("too quick to tell from start-up")
    return timings


def take_turns(row: Row, programs: list[Program], runs: int) -> list[Timing]:
    return take_turns_on([(program, row) for program in programs], runs)
