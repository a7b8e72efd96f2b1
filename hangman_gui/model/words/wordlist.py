"""A list of words, tidied and ready to play on."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import Self
from zlib import adler32, crc32

from hangman_gui.model.words import spelling
from hangman_gui.model.words.compressed_chunks import pack
from hangman_gui.model.words.definitions import definition, english_or_none
from hangman_gui.model.words.entries import LONGEST, Choices, Entries, Skipped
from hangman_gui.model.words.export import write_list
from hangman_gui.model.words.languages import check_language, language_of
from hangman_gui.model.words.spelling import USUAL_KEYING, Keying
from hangman_gui.translation import tr

DICTIONARY_SIZE = 1000  # A list of more entries than this is taken for a system dictionary.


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
        self.skipped = tuple(sorted([*entries.skipped, *skipped]))
        self.possessives = _drop_possessives(written) if len(words) > DICTIONARY_SIZE else 0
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
        choices = Choices(encoding, separator, sheet, header, column, clue_column, fold_accents=fold_accents)
        return cls.read(_as_path(path), choices._replace(language=check_language(language)))

    @classmethod
    def read(cls, path: Path, choices: Choices) -> Self:
        """`load`, with its arguments as one value."""
        # The bundled lists need no reader.
        from hangman_gui.model.words.reading.files import read_words

        return cls(read_words(path, choices))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .txt or .xlsx file that `load` gives back exactly, language and keys included."""
        write_list(_as_path(path), self.text, self.name, self.keying)

    @classmethod
    def of(cls, entries: Entries, name: str, keying: Keying = USUAL_KEYING) -> Self:
        """The list of what a reader found."""
        return cls(entries._replace(name=name, keying=keying))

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

    def definition(self, word: str) -> str | None:
        """What a word of the list means, in English, if the bundled dictionaries know."""
        return definition(self.listed(word), self.dictionary, self.list_id) if word in self else None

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
    words, skipped = list(texts) if lowered == tidy else lowered.split("\n"), []
    too_long, no_letters = tr("longer than {most} characters", most=LONGEST), tr("no letters")
    unmarked = str if keying.marks_are_keys else spelling.without_marks
    for place, text in enumerate(texts):
        if len(text) > LONGEST or not (text[:1].isalpha() or not text or spelling.has_letter(unmarked(text))):
            skipped.append(Skipped(entries.lines[place], text, too_long if text[LONGEST:] else no_letters))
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


def _drop_possessives(written: dict[str, str]) -> int:
    """System dictionaries list "cat's" beside every "cat". Drop those, and say how many."""
    possessives = [word for word in written if "'" in word and word.endswith("'s") and word[:-2] in written]
    for word in possessives:
        del written[word]
    return len(possessives)
