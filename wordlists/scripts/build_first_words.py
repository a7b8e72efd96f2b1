"""Write each language's part of the table of first words, and the archive of its pictures."""

import json
import subprocess
import tarfile
from collections import defaultdict
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from files import WORDLISTS, write_zip
from first_words import COUNTRIES, LANGUAGES, Row, table, usual_rows

from hangman_gui.model.words.catalogue import topic_names

PICTURES = "@iconify-json/fluent-emoji-flat@1.2.6"
PICTURES_SHA256 = "7d064769dee690815f823bc5bcc511d957198caf9f5edd8dd9c1aa48a6aeb175"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def lists_of_rows(language: str) -> dict[int, list[str]]:
    """The lists on which each row gives its word's sense. The first words take the usual one, if any."""
    chosen = {("first", word): number for word, number in usual_rows(language).items()}
    for number, row in enumerate(table()):
        word = row.names[language].word.lower()
        if word and row.group != COUNTRIES:
            chosen.setdefault(("first", word), number)
        if word and row.group in topic_names() and chosen.setdefault((row.group, word), number) != number:
            raise ValueError(f"The topic {row.group} has {word!r} twice in {language}.")
    lists = defaultdict(list)
    for (name, _), number in chosen.items():
        lists[number].append(name)
    return lists


def translation(row: Row, language: str) -> str:
    """How the thing is given as the meaning of another language's word."""
    name = row.names[language]
    if row.group == COUNTRIES:
        return f"{name.word}, {name.definition}"
    return f"to {name.word}" if language == "en" and name.definition.startswith("to ") else name.word


def write_table(language: str) -> None:
    lists, lines = lists_of_rows(language), []
    for number, row in enumerate(table()):
        name, on = row.names[language], " ".join(lists[number])
        lines.append([name.word, name.article, translation(row, language), name.definition, row.picture, on])
    text = "".join("\t".join(line) + "\n" for line in lines)
    (WORDLISTS / language / "first.tsv").write_text(text, "utf-8", newline="\n")
    print(f"{language}/first.tsv: {len(lines):,} rows")


def write_pictures(names: set[str]) -> None:
    with TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", PICTURES], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        [package] = Path(folder).iterdir()
        if sha256(package.read_bytes()).hexdigest() != PICTURES_SHA256:
            raise ValueError(f"{package.name} is not the package that the pictures were chosen from.")
        with tarfile.open(package) as archive:
            file = archive.extractfile("package/icons.json")
            assert file
            icons = json.load(file)
    pictures = {f"{name}.svg": SVG.format_map(icons | icons["icons"][name]).encode() for name in names}
    write_zip(WORDLISTS / "pictures.zip", pictures)
    print(f"pictures.zip: {len(pictures)} pictures")


if __name__ == "__main__":
    for language in LANGUAGES:
        write_table(language)
    write_pictures({row.picture for row in table() if row.picture})
