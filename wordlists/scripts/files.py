"""Read the rules, and write lists and archives that are the same, byte for byte, on every build."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORDLISTS = Path(__file__).parents[1]
UNIX = 3


def rule_lines(language: str, name: str) -> list[str]:
    """The lines of rules/LANGUAGE/NAME.txt, without comments and empty lines."""
    text = (WORDLISTS / "rules" / language / f"{name}.txt").read_text("utf-8")
    return [line.strip() for line in re.sub("#.*", "", text).splitlines() if line.strip()]


def rule_words(language: str, name: str) -> set[str]:
    """The words of rules/LANGUAGE/NAME.txt."""
    return {word for line in rule_lines(language, name) for word in line.split()}


def write_list(language: str, name: str, words: Iterable[str]) -> None:
    """Write LANGUAGE/NAME.txt: one word a line, sorted."""
    lines = [f"{word}\n" for word in sorted(set(words))]
    (WORDLISTS / language).mkdir(exist_ok=True)
    (WORDLISTS / language / f"{name}.txt").write_text("".join(lines), "utf-8", newline="\n")
    print(f"{language}/{name}.txt: {len(lines):,} words")


def read_list(language: str, name: str) -> list[str]:
    return (WORDLISTS / language / f"{name}.txt").read_text("utf-8").split()


def read_definitions(language: str) -> dict[str, str]:
    with ZipFile(WORDLISTS / language / "definitions.zip") as archive:
        lines = [line for name in archive.namelist() for line in archive.read(name).decode().splitlines()]
    return {word: entry for word, _, entry in (line.partition("\t") for line in lines)}


def write_dictionary(language: str, name: str, entries: Mapping[str, str]) -> None:
    """Write LANGUAGE/NAME.zip. The entry `=base` points to that of `base`."""
    members: dict[str, bytes] = defaultdict(bytes)
    for word, entry in sorted(entries.items()):
        if not entry or re.search(r"[\r\n]", word + entry):
            raise ValueError(f"The entry of {word!r} is not one line of text: {entry!r}")
        if entry.startswith("=") and entries.get(entry[1:], "=").startswith("="):
            raise ValueError(f"{word!r} points to {entry[1:]!r}, which has no definition of its own.")
        members[word.lower()[:2].encode().hex()] += f"{word}\t{entry}\n".encode()
    write_zip(WORDLISTS / language / f"{name}.zip", members)
    print(f"{language}/{name}.zip: {len(entries):,} entries")


def write_zip(path: Path, members: Mapping[str, bytes]) -> None:
    """Write an archive whose order, dates and permissions do not depend on the machine."""
    path.parent.mkdir(exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, content in sorted(members.items()):
            member = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            member.create_system = UNIX
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED, compresslevel=9)
