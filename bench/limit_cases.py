"""Rule files that pass each limit, that stay just below one, and that grow by a factor."""

from dataclasses import dataclass, field
from itertools import product
from string import ascii_uppercase
from typing import Iterable

HEAD = "format: 1\nname: Trial\n"
CHESS = HEAD + "extends: chess\n"
MIB = 1 << 20
LETTERS = ["".join(parts) for parts in product(["", "+"], ascii_uppercase)]
LETTERS += [letter + "'" for letter in ascii_uppercase]
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
WARY = "origin in {a} and after(attacked({b})) and count(men) = {n}"
WALK = "Kf2 Kf7 Kg2 Kg7 Kh2 Kh7 Kh3 Kh6 Kg3 Kg6".split()
ENDLESS = CHESS + "ends:\n  repetition: remove\n  fifty-moves: remove\n"


@dataclass
class Case:
    """A game, and what Rookery should say of it: words of a refusal, or nothing."""

    name: str
    text: str
    refusal: str = ""
    others: dict[str, str] = field(default_factory=dict)  # further files, by name
    in_examples: bool = False  # so only `validate` meets it


def section(key: str, lines: Iterable[str]) -> str:
    return f"{key}:\n" + "".join(f"  {line}\n" for line in lines)


def forbid(condition: str) -> str:
    return section("rules", [f"trial: {{forbid: '{condition}'}}"])


def square(number: int) -> str:
    return f"{'abcdefgh'[number % 8]}{number // 8 % 8 + 1}"


def doubling(first: str, step: str, levels: int, use: str, parameter: str = "") -> str:
    """Definitions that each use the one before, which `step` calls `@`."""
    lines = [f"d-{n + 1}{parameter}: {step.replace('@', f'd-{n}')}" for n in range(levels)]
    definitions = section("define", [f"d-0{parameter}: {first}", *lines])
    return CHESS + definitions + forbid(use.replace("@", f"d-{levels}"))


def army(kinds: int, moves: str) -> str:
    """That many kinds on the largest board, with a man of each for both sides."""
    ranks = ["".join(LETTERS[start : start + 16]) for start in range(0, 64, 16)]
    rows = [rank.lower() for rank in ranks] + ["16"] * 8 + ranks
    pieces = (f'kind-{n}: {{letter: "{LETTERS[n]}", moves: {moves}}}' for n in range(kinds))
    return HEAD + f"setup: {'/'.join(rows)} w\n" + section("pieces", pieces)


def modules(layers: int, width: int) -> dict[str, str]:
    """Layers of files, each of which uses every file of the next layer."""
    files = {}
    for layer, place in product(range(layers), range(width)):
        below = ", ".join(f"m-{layer + 1}-{n}" for n in range(width))
        files[f"m-{layer}-{place}.yaml"] = HEAD + (f"use: [{below}]\n" * (layer + 1 < layers))
    return files


def many_rules(count: int, condition: str) -> str:
    """`condition` may name two squares, `{a}` and `{b}`, and a number, `{n}`."""
    tests = (condition.format(a=square(n), b=square(n // 3 + 20), n=n) for n in range(count))
    return section("rules", (f"r-{n}: {{forbid: '{test}'}}" for n, test in enumerate(tests)))


def many_definitions(count: int, body: str) -> str:
    """Definitions that are all used, through groups of forty."""
    lines = [f"d-{n}: {body.format(a=square(n), n=n)}" for n in range(count)]
    starts = range(0, count, 40)
    for start in starts:
        members = ", ".join(f"d-{n}" for n in range(start, min(start + 40, count)))
        lines.append(f"g-{start}: [{members}]")
    lines.append(f"all-groups: [{', '.join(f'g-{start}' for start in starts)}]")
    return CHESS + section("define", lines) + forbid("count(all-groups) > 64")


def nested_can(depth: int) -> str:
    return CHESS + end("can(us; " * depth + "count(after(men)) > 40" + ")" * depth)


def end(condition: str) -> str:
    return section("ends", [f"trial: {{when: '{condition}', winner: us}}"])


def choices(count: int, among: str) -> str:
    names = ", ".join(f"c-{n}: {among}" for n in range(count))
    return CHESS + section("actions", [f"trial: {{choose: {{{names}}}, do: nothing}}"])


def examples(count: int, example: str) -> str:
    return section("examples", [f"- {example}"] * count)


def past_limits() -> list[Case]:
    laughs = [f"l-{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(12)]
    wide = {f"m-{n}.yaml": HEAD for n in range(300)}
    use_first = CHESS + "use: [m-0-0]\n"
    options = (f"r-{n}: {{optional: true, do: remove {square(n)}}}" for n in range(14))
    pattern = section("notation", ["trial: {reads: '(a|aa|a?)+(b|c)\\d', as: e4}"])
    deep = "(best(count(our men); true; false; 16) without trial) > 20"
    loop = "'anywhere total (@(it plus x) + file(x))'"
    loops = doubling("count(men where rank(it) > file(x))", loop, 6, "@(target) = 7", "(x)")
    squared = doubling("x plus ahead(x)", "'@(@(x))'", 5, "@(men)", "(x)")
    chosen = " plus ".join(f"c-{n}" for n in range(7))
    refused = choices(7, "empty") + section("rules", [f"never: {{forbid: count({chosen}) > 0}}"])
    brackets = "(" * 400_000 + "e4" + ")" * 400_000
    keys = section("define", (f"d-{n}: e4" for n in range(50000)))
    long_word = examples(1, f"{{play: {'a' * 300}b, result: none}}")
    perft = examples(1, "perft: [20, 400, 8902, 197281, 4865609, 119060324]")
    return [
        Case("File of 2 MiB", CHESS + "#" * 2 * MIB, "1048576"),
        Case("Lists 500,000 deep", CHESS + "about: " + "[" * 500_000, "32"),
        Case("Aliases of aliases", CHESS + section("define", ["l-0: &l0 [e4]", *laughs]), "anchor"),
        Case("Chain of 40 files", use_first, "32", modules(40, 1)),
        Case("300 files", CHESS + f"use: [{', '.join(n[:-5] for n in wide)}]\n", "256", wide),
        Case("50,000 keys", CHESS + keys, "2000"),
        Case("65 kinds", army(65, "K"), "64"),
        Case("300 rules", CHESS + many_rules(300, "origin in {a}"), "256"),
        Case("Brackets 400,000 deep", CHESS + forbid(brackets), "[limit]"),
        Case("Sum of 250,000 terms", CHESS + forbid("1 + " * 250_000 + "1 = 0"), "[limit]"),
        Case("Definitions that double", doubling("target", "'@ plus ahead(@)'", 40, "@"), "200000"),
        Case("Arguments that double", squared, "1000000"),
        Case("1 MiB of expressions", many_definitions(1850, "e4 plus " * 60 + "{a}"), "more than"),
        Case("Betza paths", army(64, "aaaaaaaQ"), "paths"),
        Case("14 optional rules", CHESS + section("rules", options), "more than"),
        Case("240 rules that look ahead", CHESS + many_rules(240, WARY), "MiB"),
        Case("Moves in a position", choices(5, "empty"), "65536"),
        Case("`best` 16 deep", CHESS + forbid(deep), "20000000"),
        Case("`can` 12 deep", nested_can(12), "10000000"),
        Case("Loops in loops", loops, "20000000"),
        Case("Choices that are all refused", refused, "20000000"),
        Case("Pattern", CHESS + pattern + long_word, "trial", in_examples=True),
        Case("Positions in examples", CHESS + perft, "1000000", in_examples=True),
    ]


def below_limits() -> list[Case]:
    late = CHESS + "#" * (MIB - 100_000) + "\n"
    repeated = doubling("misspelt", "'@ plus @'", 14, "@")
    holds, fails = "{play: e4 e5, legal: [Nf3]}", "{play: e4 e5, legal: [Nf6]}"
    long_game = f"{{play: {SHUFFLE * 5000}, legal: [e4]}}"
    return [
        Case("Files in diamonds, 25 by 8", CHESS + "use: [m-0-0]\n", "", modules(25, 8)),
        Case("1,900 definitions", many_definitions(1850, "men next-to {a} where rank(it) < {n}")),
        Case("240 rules", CHESS + many_rules(240, "origin in {a} and count(men) = {n}")),
        Case("40 rules that look ahead", CHESS + many_rules(40, WARY)),
        Case("64 kinds on 16x16", army(64, "QN")),
        Case("64 bent kinds on 16x16", army(64, "KaKafsQNN")),
        Case("Line of 1 MiB", CHESS + "about: " + "word " * (MIB // 5 - 20) + "\n"),
        Case("1,900 errors", many_definitions(1850, "misspelt-{n}"), "misspelt"),
        Case("One error met 16,000 times", repeated.replace(CHESS, late), "misspelt"),
        Case("60,000 unknown keys", CHESS + examples(60_000, "plya: e4"), "plya"),
        Case("5,000 examples", CHESS + examples(5000, holds), in_examples=True),
        Case("5,000 failing examples", CHESS + examples(5000, fails), "Nf6", in_examples=True),
        Case("20,000 moves in `play`", ENDLESS + examples(1, long_game), in_examples=True),
        Case("`can` 3 deep", nested_can(3)),
    ]


def scaled(units: int) -> str:
    """A game that gains a piece, 4 definitions, 3 rules and 10 examples with each unit."""
    letters = [letter for letter in LETTERS if letter not in "PNBRQK"]
    pieces, definitions, rules, tests = [], [], [], []
    for n in range(units):
        letter = letters[n]
        pieces += [f"kind-{n}:", f'  letter: "{letter}"', f"  moves: {('BN', 'RN', 'KAD')[n % 3]}"]
        definitions += [
            f"zone-{n}: same-file({square(n)}) plus same-rank({square(5 * n)})",
            f"guards-{n}: our kind-{n} next-to our king except zone-{n}",
            f"crowded-{n}(squares): count(their men next-to squares) > {n % 4 + 2}",
            f"exposed-{n}: their kind-{n} attacking our queen in zone-{n}",
        ]
        rules += [
            f"stay-{n}:",
            f"  forbid: origin in guards-{n} and crowded-{n}(target)",
            "  says: A guard may not leave his king to join a crowd.",
            f"shield-{n}:",
            f"  forbid: mover is kind-{n} and after(exposed-{n})",
            "  says: This piece may not leave the queen open to its like.",
            f"ripen-{n}:",
            f"  when: mover is kind-{n} and target in last-rank",
            "  do: change target into queen",
            "  says: On the last rank this piece becomes a queen.",
        ]
        for plies in range(1, len(WALK) + 1):
            tests += [
                "- says: The kings walk about, and the game goes on.",
                f"  fen: 4k3/p7/8/8/8/8/P7/3{letter}K3 w - - 0 1",
                f"  play: {' '.join(WALK[:plies])}",
                "  result: none",
            ]
    parts = {"pieces": pieces, "define": definitions, "rules": rules, "examples": tests}
    return CHESS + "".join(section(key, lines) for key, lines in parts.items())
