"""A list of words, tidied and ready to play on."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import Self
from zlib import adler32, compress, crc32

from hangman_gui.model.errors import check_whole
from hangman_gui.model.words import spelling
from hangman_gui.model.words.definitions import definition, english_or_none
from hangman_gui.model.words.entries import LONGEST, Choices, Entries, Role, Skipped
from hangman_gui.model.words.export import write_list
from hangman_gui.model.words.languages import ENGLISH, check_language, language_of
from hangman_gui.model.words.reading.paths import name_of, refusal
from hangman_gui.model.words.spelling import USUAL_KEYING, Keying
from hangman_gui.translation import tr, trn

DICTIONARY_SIZE = 1000  # A list of more entries than this is taken for a system dictionary.
CHUNK = 2**15  # A chunk holds between one and three times this many bytes of text.
_MOST_COLUMNS = 1_000_000


class WordList:
    """Unique words in lower case and code-point order, each with its spelling, clue and category.

    The words are held as a few long strings, which cross from the worker process in no time.
    `Entries` bring their own name and keys.
    """

    list_id = ""  # Which of the bundled or the user's lists this is.

    def __init__(
        self, entries: Iterable[str] | Entries, *, fold_accents: bool = True, language: str | None = None
    ) -> None:
        if not isinstance(entries, Entries):
            texts, keying = _as_texts(entries), Keying(bool(fold_accents), check_language(language))
            entries = Entries(texts, range(1, len(texts) + 1), name=tr("The list"), keying=keying)
        self.name, self.keying, self.reading = entries.name, entries.keying, entries.reading
        words, spellings, skipped = _words_of(entries)
        written: dict[str, str] = {}
        for word, text in zip(words, spellings, strict=True):
            written.setdefault(word, text)
        written.pop("", None)
        if len(words) > DICTIONARY_SIZE and (dropped := _drop_possessives(written)):
            reason = trn("{n} possessive dropped", "{n} possessives dropped", len(dropped))
            skipped.append(Skipped(entries.lines[words.index(dropped[0])], ", ".join(dropped), reason))
        self.skipped = tuple(sorted([*entries.skipped, *skipped]))
        self._size = len(written)
        self._sorted = "\n".join(sorted(written))
        clues, categories = _by_word(words, entries.clues), _by_word(words, entries.categories)
        for word in written.keys() & (clues | categories):
            cells = written[word], clues.get(word, ""), categories.get(word, "")
            written[word] = "\t".join(cells).rstrip("\t")
        self.text = "\n".join(written.values())
        # The line of the text for each word of which it says more than the listed form.
        self._details = "\n".join(
            sorted([f"{word}\t{line}" for word, line in written.items() if word != line])
        )

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        fold_accents: bool | None = None,
        encoding: str | None = None,
        separator: str | None = None,
        column: int | None = None,
        language: str | None = None,
        sheet: str | int | None = None,
        header: bool | None = None,
        clue_column: int | None = None,
    ) -> Self:
        """Read a file in any of the formats in docs/word-lists.md. What is None is found from the file."""
        _check_choices(encoding, separator, sheet, header)
        roles = _roles(column, clue_column)
        choices = Choices(encoding, separator, sheet, header, roles, check_language(language), fold_accents)
        return cls.read(_as_path(path), choices)[0]

    @classmethod
    def read(cls, path: Path, choices: Choices) -> tuple[Self, Entries]:
        """A file's list, and the entries that it was made of. Raises WordListError if it has no words."""
        from hangman_gui.model.words.reading.files import read_file

        with suppress(MemoryError):  # The message is made outside, once the memory is free again.
            entries = read_file(path, choices)
            if words := cls(entries._replace(name=entries.name or name_of(path))):
                return words, entries
            raise refusal(path, tr("This file has no words."))
        raise refusal(path, tr("This file is too large for this computer's memory."))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .txt or .xlsx file that `load` gives back exactly, language and keys included."""
        write_list(_as_path(path), self.text, self.name, self.keying)

    @classmethod
    def from_text(cls, text: str, name: str, keying: Keying = USUAL_KEYING, list_id: str = "") -> Self:
        """The list whose `text` this is. Nothing is guessed: a line is a word, a clue and a category."""
        words = cls(Entries.of_text(text)._replace(name=name, keying=keying))
        words.list_id = list_id
        return words

    def prepare(self) -> Self:
        """Work out the slow cached properties now, in the worker, so that they cost the window nothing."""
        _ = self.lengths, self.keys, self.digest, self.chunks, self.dictionary
        return self

    @property
    def doubts(self) -> tuple[str, ...]:
        """A sentence for each guess made in reading that could be wrong."""
        return self.reading.doubts

    @property
    def language(self) -> str | None:
        return self.keying.language

    @cached_property
    def _words(self) -> list[str]:
        return self._sorted.splitlines()

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return self._size

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(_line_of(self.listed(word), self._sorted))

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"

    def spelling(self, word: str) -> str:
        """The word as it was first written."""
        if word not in self:
            raise ValueError(f"{word!r} is not in the list.")
        return self.shown(self.listed(word))

    def shown(self, word: str) -> str:
        """`spelling` of a word known to be in its listed form."""
        return self._detail(word, 1) or word

    def clue(self, word: str) -> str | None:
        """The word's own clue, or else its category."""
        return self.own_clue(word) or self.category(word)

    def own_clue(self, word: str) -> str | None:
        return self._detail(self.listed(word), 2) if word in self else None

    def category(self, word: str) -> str | None:
        return self._detail(self.listed(word), 3) if word in self else None

    def _detail(self, word: str, cell: int) -> str | None:
        return "".join(_line_of(word, self._details).split("\t")[cell : cell + 1]) or None

    def definition(self, word: str, language: str = ENGLISH) -> str | None:
        """What a word of the list means, for a speaker of `language`, if the bundled dictionaries know."""
        reader = check_language(language) or ENGLISH
        return definition(self.listed(word), self.dictionary, self.list_id, reader) if word in self else None

    @cached_property
    def dictionary(self) -> str | None:
        """The language in which its words are looked up: its own, or English if they seem to be English."""
        return self.language or english_or_none(self._sorted.splitlines())

    def listed(self, typed: str) -> str:
        """What a person typed, tidied and in lower case, as this list would hold it."""
        return spelling.listed(typed, self.language)

    def in_keys(self, typed: str) -> str:
        """What a person typed, spelt in this list's keys."""
        return spelling.in_keys(self.listed(typed), self.keying)

    def shape_of(self, word: str) -> str:
        return spelling.shape(self.listed(word), self.keying)

    @cached_property
    def chunks(self) -> list[bytes]:
        """The text as it is stored with saved games."""
        return pack(self.text)

    @cached_property
    def digest(self) -> str:
        """A name for exactly these words, clues and keys. hashlib would load 4 MB of OpenSSL for it."""
        rules = "" if self.keying.marks_are_keys else f"{self.language}/"  # Format 1's digests have none.
        data = f"{rules}{self.keying.fold_accents:d}{self.text}".encode()
        return f"{len(data):x}-{crc32(data):08x}{adler32(data):08x}"

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The list's letters and its language's alphabet, sorted, with all of a to z if any is Latin."""
        # A list in ASCII needs no scan: each of its words has a Latin letter, which brings all the others.
        played = "a" if self and self._sorted.isascii() else spelling.in_keys(self._sorted, self.keying)
        letters = set(filter(spelling.is_letter, set(played)))
        letters.update(language_of(self.language).alphabet)
        if any(map(spelling.is_latin, letters)):
            letters.update(ascii_lowercase)
        return tuple(sorted(letters))

    @cached_property
    def shapes(self) -> dict[str, str]:
        """For each shape, such as `_____-22`, its words, a line each."""
        if self._sorted.isascii() and self._sorted.encode().replace(b"\n", b"").isalpha():
            by_length = defaultdict(list)  # Twice as quick, and most large lists are of a to z alone.
            for word in self._sorted.split("\n"):
                by_length[len(word)].append(word)
            return {spelling.BLANK * length: "\n".join(words) for length, words in by_length.items()}
        groups = defaultdict(list)
        shapes = spelling.shape(self._sorted, self.keying).splitlines()
        words = self._sorted.splitlines()
        for shape, word in zip(shapes, words, strict=True):
            groups[shape].append(word)
        return {shape: "\n".join(group) for shape, group in groups.items()}

    @cached_property
    def sizes(self) -> Counter[str]:
        """How many words have each shape."""
        return Counter({shape: words.count("\n") + 1 for shape, words in self.shapes.items()})

    @cached_property
    def lengths(self) -> dict[int, int]:
        """How many words have each number of hidden letters, shortest first."""
        counts = Counter[int]()
        for shape, size in self.sizes.items():
            counts[shape.count(spelling.BLANK)] += size
        return dict(sorted(counts.items()))


def pack(text: str) -> list[bytes]:
    """Cut a text into compressed chunks, most of which stay the same when the list is edited.

    Each cut follows the line with the least checksum in its stretch, so the cuts after an edit stay put.
    """
    data, start, chunks = text.encode(), 0, []
    while start < len(data):
        stretch = start + CHUNK
        lines = data[stretch : stretch + 2 * CHUNK].split(b"\n")[1:-1]
        if len(data) - start <= 3 * CHUNK or not lines:
            end = start + 3 * CHUNK
        else:
            line = b"\n%b\n" % min(lines, key=crc32)
            end = data.index(line, stretch) + len(line)
        chunks.append(compress(data[start:end], 1))
        start = end
    return chunks


def _line_of(word: str, lines: str) -> str:
    """Among sorted lines, the one whose first cell is this word, or "". It is found by bisection."""
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind("\n", 0, (low + high) // 2) + 1
        end = lines.find("\n", start)
        line = lines[start:end] if end >= 0 else lines[start:]
        if (found := line.partition("\t")[0]) == word:
            return line
        low, high = (start + len(line) + 1, high) if found < word else (low, start)
    return ""


def _as_texts(entries: object) -> list[str]:
    texts = list(entries) if isinstance(entries, Iterable) and not isinstance(entries, str) else [None]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("entries must be an iterable of strings, one for each word.")
    return list(map(str, texts))


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must name a file, not be {path!r}.")
    return Path(path)


def _check_choices(encoding: str | None, separator: object, sheet: object, header: object) -> None:
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError):
        raise ValueError(f"encoding must name a text encoding, not {encoding!r}.") from None
    if separator is not None and not (isinstance(separator, str) and separator):
        raise ValueError(f"separator must be one character or more, not {separator!r}.")
    if not isinstance(sheet, str | None):
        check_whole("sheet", sheet, 0)
    if not isinstance(header, bool | None):
        raise ValueError(f"header must be True, False or None, not {header!r}.")


def _roles(column: int | None, clue_column: int | None) -> tuple[Role, ...] | None:
    """The roles that these two arguments give. The other columns' are left to be found."""
    roles: dict[int, Role] = {}
    for name, number, role in ("column", column, Role.WORD), ("clue_column", clue_column, Role.CLUE):
        if number is not None:
            check_whole(name, number, 0, _MOST_COLUMNS)
            if roles.setdefault(number, role) is not role:
                raise ValueError("column and clue_column must differ.")
    return tuple(roles.get(number, Role.OPEN) for number in range(max(roles) + 1)) if roles else None


def check_game(words: object, seed: object) -> None:
    """Refuse what either game can't be started with."""
    if not isinstance(words, WordList):
        raise ValueError(f"words must be a WordList, not a {type(words).__name__}.")
    if not isinstance(seed, int | float | str | bytes | None):
        raise ValueError(f"seed must be a number, not {seed!r}.")


def _words_of(entries: Entries) -> tuple[list[str], Sequence[str], list[Skipped]]:
    """Each entry as it is listed, or "" if it is no word; each as it is shown; and those that are no words.

    All are tidied and lowered in one go, and a list that this does not change is not copied.
    """
    texts, keying = entries.texts, entries.keying
    if (joined := "\n".join(texts)).count("\n") >= len(texts):
        joined = "\n".join([text.replace("\n", " ") for text in texts])
        texts = joined.split("\n")[: len(texts)]
    if (tidy := spelling.tidy(joined)) != joined:
        texts = tidy.split("\n")
    lowered = spelling.lower(tidy, keying.language)
    words = list(texts) if lowered == tidy else lowered.split("\n")
    if tidy.replace("\n", "").isalpha() and max(map(len, texts)) <= LONGEST:  # As in most large lists.
        return words, texts, []
    skipped = []
    too_long, no_letters = tr("longer than {most} characters", most=LONGEST), tr("no letters")
    unmarked = str if keying.marks_are_keys else spelling.without_marks
    for place, text in enumerate(texts):
        if len(text) > LONGEST or not (text[:1].isalpha() or not text or spelling.has_letter(unmarked(text))):
            reason = too_long if len(text) > LONGEST else no_letters
            notes = [*entries.clues[place : place + 1], *entries.categories[place : place + 1]]
            skipped.append(Skipped(entries.lines[place], text, reason, "; ".join(filter(None, notes))))
            words[place] = ""
    return words, texts, skipped


def _by_word(words: Sequence[str], notes: Sequence[str]) -> dict[str, str]:
    """Each word's clue or category. A word that is given twice keeps both."""
    found: dict[str, str] = {}
    several: dict[str, dict[str, None]] = {}
    for word, note in zip(words, notes, strict=False):
        if word and note and (note := spelling.one_line(note)) and found.setdefault(word, note) != note:
            several.setdefault(word, {found[word]: None})[note] = None
    return found | {word: "; ".join(own) for word, own in several.items()}


def _drop_possessives(written: dict[str, str]) -> list[str]:
    """System dictionaries list "cat's" beside every "cat". Drop those, and return them."""
    possessives = [word for word in written if "'" in word and word.endswith("'s") and word[:-2] in written]
    for word in possessives:
        del written[word]
    return possessives
