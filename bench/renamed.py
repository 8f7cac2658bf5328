"""Copies a game and the files that it uses, giving a new name to all that they declare.

The prelude is part of the language, so its words stay. This reads the bundled files' style of
YAML, one key a line, and no other.
"""

import codecs
import re
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
WORD = re.compile(r"(?<![\w-])[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
KEY = re.compile(r" *(?:- )?([\w-]+)(?:\(.*?\))?:(?= |$)")
SECTIONS = {"pieces", "params", "define", "state", "actions", "rules", "ends", "notation"}
# The values of these keys hold no names.
VERBATIM = {"picture", "name", "about", "inventor", "rulings", "says", "also", "diagram", "reads", "as"}
BUILT_IN_CHOICES = {"origin", "target"}

Keys = tuple[str, ...]


def lines_of(path: Path) -> Iterator[tuple[Keys, str, str]]:
    """For each line: the keys that lead to its value, its text up to the value, and the value."""
    above: list[tuple[int, str]] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        indent = len(line) - len(line.lstrip(" -"))
        above = [entry for entry in above if entry[0] < indent]
        key = None if above and above[-1][1] in VERBATIM else KEY.match(line)
        if key:
            above.append((indent, key[1]))
        split = key.end() if key else 0
        yield tuple(name for _, name in above), line[:split], line[split:]


def declares(keys: Keys) -> bool:
    if len(keys) < 2 or keys[0] not in SECTIONS:
        return False
    return len(keys) == 2 or (len(keys) == 4 and keys[2] in ("choose", "moves"))


def names_in(path: Path) -> set[str]:
    return {keys[-1] for keys, _, _ in lines_of(path) if declares(keys)}


def files_from(path: Path) -> set[Path]:
    """The file, and all that it uses."""
    files = {path}
    for keys, _, value in lines_of(path):
        for name in WORD.findall(value) if keys == ("use",) else []:
            for used in [*ROOT.glob(f"stdlib/{name}.yaml"), *ROOT.glob(f"pieces/{name}.yaml")]:
                files |= files_from(used)
    return files


def disguise(name: str) -> str:
    return "z" + codecs.encode(name, "rot13")


def rewrite(path: Path, names: set[str]) -> str:
    def rename(text: str) -> str:
        return WORD.sub(lambda word: disguise(word[0]) if word[0] in names else word[0], text)

    return "".join((rename(head) if declares(keys) else head) +
                   (value if keys[-1] in VERBATIM else rename(value)) + "\n"
                   for keys, head, value in lines_of(path))


def write_copy(game: str, folder: Path) -> tuple[Path, int]:
    """Returns the game's copy, and how many names were changed."""
    files = files_from(ROOT / "rules" / f"{game}.yaml")
    # The files are renamed too, so that no bundled one can stand in for its copy.
    names = set().union(*map(names_in, files), (path.stem for path in files))
    names -= BUILT_IN_CHOICES | names_in(ROOT / "stdlib/prelude.yaml")
    for path in files:
        (folder / f"{disguise(path.stem)}.yaml").write_text(rewrite(path, names), encoding="utf-8")
    return folder / f"{disguise(game)}.yaml", len(names)
