"""From a path to the entries of the file there."""

import codecs
import gc
import re
import stat
from contextlib import suppress
from itertools import islice
from pathlib import Path

from hangman_gui.model.errors import WordListError, check_whole
from hangman_gui.model.words.entries import MOST_BYTES, Choices, Entries, Reading, Unreadable, can_be_word
from hangman_gui.model.words.list_file import NewerFormat, parse_list
from hangman_gui.model.words.reading.column_names import WORD_NAMES
from hangman_gui.model.words.reading.columns import GRID_ROWS, entries_of
from hangman_gui.model.words.reading.formats import anki, delimited, dictionary, json, kvtml, text, yaml
from hangman_gui.model.words.reading.formats.line_layouts import has_only_words
from hangman_gui.model.words.reading.table import Table
from hangman_gui.model.words.spelling import Keying, has_letter, one_line
from hangman_gui.translation import tr

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_TREES = (".json", ".jsonl", ".yaml", ".yml")
SUFFIXES = (".txt", ".md", ".csv", ".tsv", *WORKBOOKS, ".docx", *_TREES, ".dic", ".kvtml")
_DETECTED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp1253"]
_HEAD = 2**18  # The bytes by which a large file is first judged.


def is_quick(path: Path) -> bool:
    """Whether a file is so small and simple that it needs no worker."""
    try:
        return path.suffix.lower() not in (*WORKBOOKS, ".docx") and path.stat().st_size < 2**20
    except OSError:
        return True


def name_of(path: Path) -> str:
    """A file's name as one printable line."""
    return one_line(path.name or str(path))


def refusal(path: Path, cause: str) -> WordListError:
    return WordListError(f"{name_of(path)}: {cause}")


def read_words(path: Path, choices: Choices) -> Entries:
    with suppress(MemoryError):  # The message is made outside, once the memory is free again.
        entries = read_file(path, choices)
        if any(map(can_be_word, entries.texts)):
            return entries._replace(name=entries.name or name_of(path))
        raise refusal(path, tr("This file has no words."))
    raise refusal(path, tr("This file is too large for this computer's memory."))


def read_file(path: Path, choices: Choices) -> Entries:
    """Read a file by its extension."""
    _check_choices(choices)
    was_collecting = gc.isenabled()
    gc.disable()  # The collector would look through the rows again and again: a third of the time.
    try:
        entries = _read(path, choices)
    except FileNotFoundError:
        raise WordListError(tr("{name} was not found: there is no such file.", name=name_of(path))) from None
    except OSError as error:
        cause = tr("This file can't be read: {cause}.", cause=str(error.strerror).lower())
        raise refusal(path, cause) from None
    except Unreadable as error:
        raise refusal(path, str(error)) from None
    finally:
        if was_collecting:
            gc.enable()
    usual = entries.keying if entries.name else choices.keying  # Only our own files have a name and keys.
    fold_accents = usual.fold_accents if choices.fold_accents is None else bool(choices.fold_accents)
    language = usual.language if choices.language is None else choices.language or None
    return entries._replace(keying=Keying(fold_accents, language))


def _check_choices(choices: Choices) -> None:
    encoding, separator, sheet, header, column, clue_column = choices[:6]
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError):
        raise ValueError(f"encoding must name a text encoding, not {encoding!r}.") from None
    if separator is not None and not (isinstance(separator, str) and separator):
        raise ValueError(f"separator must be one character or more, not {separator!r}.")
    if not isinstance(header, bool | None):
        raise ValueError(f"header must be True, False or None, not {header!r}.")
    for name, number in ("column", column), ("clue_column", clue_column), ("sheet", sheet):
        if number is not None and not (name == "sheet" and isinstance(number, str)):
            check_whole(name, number, 0)
    if column is not None and column == clue_column:
        raise ValueError("column and clue_column must differ.")


def _read(path: Path, choices: Choices) -> Entries:
    suffix, size = path.suffix.lower(), _checked_size(path)
    if suffix in WORKBOOKS:
        from hangman_gui.model.words.reading.formats import workbook

        return workbook.read(path.read_bytes(), choices)
    if suffix == ".docx":
        from hangman_gui.model.words.reading.formats import docx

        return entries_of(text.read(docx.text_of(path.read_bytes()), choices, is_document=True), choices)
    if suffix == ".kvtml":
        return entries_of(kvtml.read(path.read_bytes(), choices.encoding), choices)
    if size > _HEAD:
        _refuse_junk(path, choices)
    return _read_encoded(path, choices)


def _read_encoded(path: Path, choices: Choices) -> Entries:
    """Read a text in the encoding that was chosen, or that a dictionary declares, or else that is found."""
    data, suffix = path.read_bytes(), path.suffix.lower()
    affixes = dictionary.affix_file(path) if suffix == ".dic" else b""
    has_mark = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    declared = None if choices.encoding or has_mark else dictionary.declared_encoding(affixes)
    name = choices.encoding or declared or _detect_encoding(data)
    try:  # The flags of some Hunspell dictionaries are bytes that their own encoding lacks.
        content = data.decode(name, "replace" if declared else "strict").removeprefix("\ufeff")
    except UnicodeError:
        raise Unreadable(tr("This is not text in the {name} encoding. Choose another.", name=name)) from None
    if suffix == ".dic" and content.strip():
        is_utf16 = codecs.lookup(name).name.startswith("utf-16")
        stems, skipped = dictionary.read(content, affixes.decode(declared or "utf-8", "replace"), is_utf16)
        entries = _one_a_line(stems, tr("spelling dictionary"))._replace(skipped=skipped)
    else:
        entries = read_text(content, suffix, choices)
    accented = (word[:30] for word in data[:_HEAD].split() if not word.isascii())
    sample = data[:60] if b"\0" in data[:60] else b" ".join(islice(accented, 4)) or data[:60]
    doubts = entries.reading.doubts
    if not (choices.encoding or declared or name.lower().startswith(("ascii", "utf"))):
        doubts = tr("The file does not say its encoding. {name} was guessed.", name=name), *doubts
    return entries.with_reading(encoding=name, sample=sample, doubts=doubts)


def _checked_size(path: Path) -> int:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Unreadable(tr("This is a folder, not a file."))
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
        raise Unreadable(tr("This is a pipe or a device, not a regular file."))
    if status.st_size > MOST_BYTES:
        raise Unreadable(tr("This file is too large: more than {size} MB.", size=MOST_BYTES >> 20))
    if not status.st_size:
        raise Unreadable(tr("This file is empty: it has no words."))
    return status.st_size


def _refuse_junk(path: Path, choices: Choices) -> None:
    """Refuse a large file by its beginning, if that is no text or has not one word."""
    with path.open("rb") as file:
        head = file.read(_HEAD)
    content = head.decode(choices.encoding or _detect_encoding(head), "ignore").removeprefix("\ufeff")
    if path.suffix.lower() in (*_TREES, ".dic") or not content.strip():
        has_words = has_letter(content)
    else:
        content = content[: content.rfind("\n", 0, _HEAD // 4) + 1] or content
        entries = read_text(content, path.suffix.lower(), choices)
        has_words = any(map(can_be_word, entries.texts))
    if not has_words:
        raise Unreadable(tr("This file has no words."))


def _detect_encoding(data: bytes) -> str:
    import chardet

    # A list that begins "BMW" or "OTTO" must not be taken for a bitmap or a font by its first bytes.
    sample = b"\n" + data if data[:2].isalpha() and b"\0" not in data[:4] else data
    if encoding := chardet.detect(sample, max_bytes=len(sample), include_encodings=_DETECTED)["encoding"]:
        return encoding
    raise Unreadable(tr("This is not text but binary data. Save it as plain text or a spreadsheet."))


def read_text(content: str, suffix: str = "", choices: Choices = Choices()) -> Entries:  # noqa: B008
    """The entries of a text, from a file or pasted."""
    if not content.strip():
        raise Unreadable(tr("This file is empty: it has no words."))
    if content.startswith("{\\rtf"):
        raise Unreadable(tr("This is rich text (RTF). Save it as plain text."))
    if own := _own_list(content):
        return own
    is_table = suffix in (".csv", ".tsv", *_TREES) or choices.separator or choices.column or choices.header
    if not is_table and len(content) > 1000 and has_only_words(content):  # Only to be quick.
        lines = content.splitlines()
        if len(lines) > 100 and not (lines[0].istitle() and lines[0].lower() in WORD_NAMES):
            return _one_a_line(lines, tr("text"))
    return entries_of(_table_of_text(text.without_fences(content), suffix, choices), choices)


def read_pasted(content: str) -> Entries:
    """The entries of a pasted text. There, a lone line is a phrase, or two cells are a word and its clue."""
    entries = read_text(content)
    if "\n" in content.strip():
        return entries
    if content.strip().count("\t") == 1:
        return read_text(content, choices=Choices(header=False, column=0))
    is_phrase = entries.reading.separator == " "
    return read_text(content, choices=Choices(separator=text.ONE_A_LINE)) if is_phrase else entries


def _table_of_text(content: str, suffix: str, choices: Choices) -> Table:
    if suffix in (".json", ".jsonl"):
        return json.read(content, one_a_line=suffix == ".jsonl")
    if not (has_letter(content[:1000]) or has_letter("".join(set(content)))):
        raise Unreadable(tr("This file has no words."))
    if suffix in (".yaml", ".yml") and not choices.separator:
        if not (table := yaml.read(content)):
            table = text.read(content, choices)
            table.doubts.insert(0, tr("This is not a list in YAML, so it was read as plain text."))
        return table
    if re.match(r'\s*(?:\[\s*["{[]|\{\s*")', content) and not choices.separator:
        with suppress(Unreadable):  # JSON under another name.
            return json.read(content)
    if anki.is_export(content):
        return anki.read(content, choices.separator)
    if suffix in (".csv", ".tsv") or delimited.SEP_LINE.match(content):
        return delimited.read(content, choices.separator)
    return text.read(content, choices, is_document=suffix in (".md", ".markdown"))


def _own_list(content: str) -> Entries | None:
    """The entries of an export, or of a file from the data folder. Nothing in it is guessed."""
    if not content.startswith("Cheating Hangman"):
        return None
    content = delimited.LINE_END.sub("\n", content) if "\r" in content else content
    try:
        if not (parts := parse_list(content)):
            return None
    except NewerFormat:
        raise Unreadable(tr("This list is from a newer release of this program.")) from None
    words, name, keying = parts
    entries = Entries.of_text(words, first_line=content.count("\n", 0, content.index("\n\n")) + 3)
    lines = words.split("\n", GRID_ROWS)[:GRID_ROWS]
    grid = [(number, line.split("\t", 1)) for number, line in zip(entries.lines, lines, strict=False)]
    return entries._replace(reading=Reading("Cheating Hangman", grid=grid), name=name, keying=keying)


def _one_a_line(words: list[str], format_name: str) -> Entries:
    """Entries that need no columns, made without a row for each."""
    grid = [(number, [word]) for number, word in enumerate(words[:GRID_ROWS], 1) if word]
    return Entries(words, range(1, len(words) + 1), reading=Reading(format_name, grid=grid))
