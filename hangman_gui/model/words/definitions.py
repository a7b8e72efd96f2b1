"""Looking a word up in the bundled dictionaries and the table of first words (see wordlists/README.md).

Each language has its part of the table in wordlists/LANGUAGE/first.tsv. The rows of one number are one thing,
in one sense, in all of them.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from hangman_gui.model.assets import asset
from hangman_gui.model.words.languages import ENGLISH, base_code
from hangman_gui.model.words.spelling import lower, without_article, without_marks
from hangman_gui.translation import tr

TABLE_FILE = "first.tsv"
TABLE_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru")
_SAMPLE = 10


class Row(NamedTuple):
    """One thing in one language. A cell is empty where there is no such word, article or picture."""

    spelling: str
    article: str
    translation: str  # How it is given as the meaning of another language's word: "to run".
    definition: str
    picture: str  # A name in wordlists/pictures.zip.
    lists: str  # Those on which the word has this sense: "first animals".


@cache
def rows(language: str) -> list[Row]:
    text = asset(f"wordlists/{language}/{TABLE_FILE}").read_text("utf-8")
    return [Row(*line.split("\t")) for line in text.splitlines()]


@cache
def row_numbers(list_id: str) -> dict[str, int]:
    """The row of each word on a list such as "de-first" or "de-animals". Any other list has none."""
    language, _, name = list_id.partition("-")
    table = enumerate(rows(language) if language in TABLE_LANGUAGES else [])
    return {lower(row.spelling): number for number, row in table if name in row.lists.split()}


class Gloss(NamedTuple):
    """A definition or a translation."""

    text: str
    is_foreign: bool = False  # It is in English, for want of the language that was asked for.

    def __str__(self) -> str:
        return tr("In English: {meaning}", meaning=self.text) if self.is_foreign else self.text


def definition(word: str, language: str | None, list_id: str = "", reader: str = ENGLISH) -> str | None:
    """What a listed word of `language` means, for someone whose language is `reader`."""
    return next(map(str, glosses(word, language, list_id, reader)), None)


def glosses(word: str, language: str | None, list_id: str, reader: str) -> Iterator[Gloss]:
    """The ways to explain a listed word, the best first. All are of one sense."""
    language, reader = base_code(language), base_code(reader)
    if (number := row_number(word, language, list_id)) is not None:
        known = reader if reader in TABLE_LANGUAGES else ENGLISH
        row = rows(known)[number]
        texts = [row.definition] if known == language else [row.translation, row.definition]
        yield from (Gloss(text, known != reader) for text in texts if text)
    elif headword := _headword(word, language):
        if reader != ENGLISH and (text := _entry(f"{headword} {reader}", language, "translations")):
            yield Gloss(text)
        yield from (Gloss(text, reader != ENGLISH) for text in _entry(headword, language).split("\t"))


def row_number(word: str, language: str, list_id: str) -> int | None:
    """The row of the first words that has the word's sense on this list, or else its usual sense."""
    if word in row_numbers(list_id):
        return row_numbers(list_id)[word]
    entry = _entry(_headword(word, language), language)
    return int(entry[1:]) if entry.startswith("#") else None


def english_or_none(words: Sequence[str]) -> str | None:
    """English, unless a sample shows that these words are not: the Spanish "pan" is nothing to cook in."""
    if len(words) < _SAMPLE:
        return ENGLISH
    sample = words[:: len(words) // _SAMPLE][:_SAMPLE]
    known = sum(bool(_entry(word.rpartition(" ")[2], ENGLISH)) for word in sample)
    return ENGLISH if known >= _SAMPLE * 0.3 else None


def _headword(word: str, language: str) -> str:
    """The word under which this one is defined, if any: "mouse" for "the mice"."""
    for form in word, without_marks(without_article(word, language)):
        if entry := _entry(form, language):
            return entry[1:] if entry.startswith("=") else form
    return ""


def _entry(word: str, language: str, archive: str = "definitions") -> str:
    lines = b"\n" + read_member(f"{language}/{archive}.zip", word[:2].encode().hex())
    return lines.partition(f"\n{word}\t".encode())[2].partition(b"\n")[0].decode()


@lru_cache(maxsize=16)
def read_member(archive: str, name: str) -> bytes:
    """A member of an archive in wordlists/, or nothing if there is none."""
    try:
        return _archive(archive).read(name)
    except (FileNotFoundError, KeyError):
        return b""


@lru_cache(maxsize=4)
def _archive(name: str) -> ZipFile:
    """Reading its index takes longer than a look-up. It is held in memory, so that no file stays open."""
    return ZipFile(BytesIO(asset(f"wordlists/{name}").read_bytes()))
