"""A list of words, tidied and ready to play on."""

import os
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from string import ascii_lowercase
from typing import Self
from zlib import adler32, crc32

from hangman_gui.model.words import spelling
from hangman_gui.model.words.compressed_chunks import pack
from hangman_gui.model.words.entries import LONGEST, Choices, Entries, Skipped
from hangman_gui.model.words.languages import check_language, language_of
from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.spelling import USUAL_KEYING, Keying
from hangman_gui.translation import tr

DICTIONARY_SIZE = 1000  # A list of more entries than this is taken for a system dictionary.


class WordList:
    """Unique words in lower case and code-point order, each with its spelling and perhaps a clue.

    The words are held as a few long strings, which cross from the worker process in no time.
    """

    list_id = ""  # Which of the bundled or the user's lists this is.

    def __init__(
        self, entries: Iterable[str], *, fold_accents: bool = True, language: str | None = None
    ) -> None:
        texts = list(entries) if isinstance(entries, Iterable) and not isinstance(entries, str) else None
        if texts is None or not all(isinstance(text, str) for text in texts):
            raise ValueError("entries must be an iterable of strings, one for each word.")
        keying = Keying(bool(fold_accents), check_language(language))
        self._fill(Entries(texts, range(1, len(texts) + 1)), tr("The list"), keying)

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
        choices = Choices(encoding, separator, sheet, header, column, clue_column, fold_accents=fold_accents)
        return cls.read(_as_path(path), choices._replace(language=check_language(language)))

    @classmethod
    def read(cls, path: Path, choices: Choices) -> Self:
        """`load`, with its arguments as one value."""
        # The bundled lists need no reader.
        from hangman_gui.model.words.reading.files import name_of, read_file, refusal

        with suppress(MemoryError):  # The message is made outside, once the memory is free again.
            entries = read_file(path, choices)
            if words := cls.of(entries, entries.name or name_of(path), entries.keying):
                return words
            raise refusal(path, tr("This file has no words."))
        raise refusal(path, tr("This file is too large for this computer's memory."))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .txt or .xlsx file that `load` gives back exactly, language and keys included."""
        from hangman_gui.model.words.export import write_list

        write_list(_as_path(path), self.text, self.name, self.keying)

    @classmethod
    def of(cls, entries: Entries, name: str, keying: Keying = USUAL_KEYING) -> Self:
        """The list of what a reader found."""
        words = cls.__new__(cls)
        words._fill(entries, name, keying)
        return words

    @classmethod
    def from_text(cls, text: str, name: str, keying: Keying = USUAL_KEYING, list_id: str = "") -> Self:
        """The list whose `text` this is. Nothing is guessed: a line is a word, and after a tab its clue."""
        words = cls.of(Entries.of_text(text), name, keying)
        words.list_id = list_id
        return words

    def _fill(self, entries: Entries, name: str, keying: Keying) -> None:
        self.name, self.keying, self.reading = name, keying, entries.reading
        written, self._clues, skipped = _unique_words(entries, keying)
        self.skipped = tuple(sorted([*entries.skipped, *skipped]))
        self.possessives = _drop_possessives(written) if len(entries.texts) > DICTIONARY_SIZE else 0
        self._size = len(written)
        self._sorted = "\n".join(sorted(written))
        self._spellings = {word: text for word, text in written.items() if word != text}
        for word, clue in self._clues.items():
            if word in written:
                written[word] += "\t" + clue
        self.text = "\n".join(written.values())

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
        if not isinstance(word, str):
            return False
        word = self.listed(word)
        place = bisect_left(self._words, word)
        return self._words[place : place + 1] == [word]

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"

    def spelling(self, word: str) -> str:
        """The word as it was first written."""
        if word not in self:
            raise ValueError(f"{word!r} is not in the list.")
        return self.shown(self.listed(word))

    def shown(self, word: str) -> str:
        """`spelling` of a word known to be in its listed form."""
        return self._spellings.get(word, word)

    def clue(self, word: str) -> str | None:
        return self._clues.get(self.listed(word)) if word in self else None

    def definition(self, word: str) -> str | None:
        """What a word of the list means, in English, if the bundled dictionaries know."""
        from hangman_gui.model.words.definitions import definition  # It loads zipfile.

        return definition(self.listed(word), self.dictionary, self.list_id) if word in self else None

    @cached_property
    def dictionary(self) -> str | None:
        """The language in which its words are looked up: its own, or English if they seem to be English."""
        from hangman_gui.model.words.definitions import english_or_none

        return self.language or english_or_none(self._words)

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
        letters = set(filter(spelling.is_letter, set(spelling.in_keys(self._sorted, self.keying))))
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
        for shape, word in zip(tracked(shapes, len(shapes), Pass.SHAPES), words, strict=True):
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


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must name a file, not be {path!r}.")
    return Path(path)


def check_game(words: object, seed: object) -> None:
    """Refuse what either game can't be started with."""
    if not isinstance(words, WordList):
        raise ValueError(f"words must be a WordList, not a {type(words).__name__}.")
    if not isinstance(seed, int | float | str | bytes | None):
        raise ValueError(f"seed must be a number, not {seed!r}.")


def _unique_words(entries: Entries, keying: Keying) -> tuple[dict[str, str], dict[str, str], list[Skipped]]:
    """For each word its first spelling and its first clue; and the entries that are no words."""
    texts, letters = entries.texts, "".join(entries.texts)
    if not entries.clues and re.fullmatch("[a-z]+", letters) and max(map(len, texts)) <= LONGEST:
        # Nothing needs tidying, as in the bundled lists.
        return {text: text for text in texts if text}, {}, []
    # All are tidied in one go, and a clean list is not copied.
    tidy = spelling.tidy("\n".join([text.replace("\n", " ") for text in texts]))
    if tidy != "\n".join(texts):
        texts = tidy.split("\n")
    written, clues, skipped = dict[str, str](), dict[str, str](), []
    too_long, no_letters = tr("longer than {most} characters", most=LONGEST), tr("no letters")
    for text, line, clue in tracked(zip_longest(texts, entries.lines, entries.clues), len(texts), Pass.WORDS):
        if len(text) > LONGEST:
            skipped.append(Skipped(line, text, too_long))
        elif text.isalpha() or spelling.has_letter(
            text if keying.marks_are_keys else spelling.without_marks(text)
        ):
            word = text if text.islower() else spelling.lower(text, keying.language)
            written.setdefault(word, text)
            if clue and (clue := spelling.one_line(clue)):
                clues.setdefault(word, clue)
        elif text:
            skipped.append(Skipped(line, text, no_letters))
    return written, clues, skipped


def _drop_possessives(written: dict[str, str]) -> int:
    """System dictionaries list "cat's" beside every "cat". Drop those, and say how many."""
    possessives = [word for word in written if "'" in word and word.endswith("'s") and word[:-2] in written]
    for word in possessives:
        del written[word]
    return len(possessives)
