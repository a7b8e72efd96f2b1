"""From a path, or a pasted text, to its entries."""

import gc
import re
import stat
from contextlib import suppress
from itertools import islice
from pathlib import Path

from hangman_gui.model.errors import WordListError
from hangman_gui.model.words.entries import Choices, Entries, Reading, Role, Unreadable
from hangman_gui.model.words.list_file import NewerFormat, parse_list
from hangman_gui.model.words.reading import anki, dictionaries, documents, names, nested, text, workbooks
from hangman_gui.model.words.reading.columns import entries_of
from hangman_gui.model.words.reading.containers import check_size
from hangman_gui.model.words.reading.paths import NESTED, WORKBOOKS, name_of, refusal
from hangman_gui.model.words.reading.table import ONE_A_LINE, Table
from hangman_gui.model.words.spelling import Keying, is_letter, unusual_characters
from hangman_gui.translation import tr

_DOCUMENTS = {".docx": documents.read_docx, ".odt": documents.read_odt, ".pdf": documents.read_pdf}


def read_file(path: Path, choices: Choices) -> Entries:
    """Read a file by its extension. Only the program's own files give a name."""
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
    fold_accents = entries.keying.fold_accents if choices.fold_accents is None else bool(choices.fold_accents)
    language = entries.keying.language if choices.language is None else choices.language or None
    return entries._replace(keying=Keying(fold_accents, language))


def read_pasted(content: str) -> Entries:
    """The entries of a pasted text. There, a lone line is a phrase, or two cells are a word and its clue."""
    entries = _read_text(content, "", Choices())
    if "\n" in content.strip():
        return entries
    if content.strip().count("\t") == 1:
        return _read_text(content, "", Choices(header=False, roles=(Role.WORD, Role.CLUE)))
    is_phrase = entries.reading.separator == " "
    return _read_text(content, "", Choices(separator=ONE_A_LINE)) if is_phrase else entries


def _how_to_export(suffix: str) -> str | None:
    """The refusal of a format that people keep lists in, and that is not read."""
    anki_deck = tr("This is an Anki deck. In Anki, choose File > Export and Notes in Plain Text.")
    return {
        ".doc": tr("This is a Word 97–2003 document. In Word, choose Save As and .docx."),
        ".pages": tr("This is a Pages document. In Pages, choose File > Export To > Word."),
        ".numbers": tr("This is a Numbers spreadsheet. In Numbers, choose File > Export To > Excel."),
        ".apkg": anki_deck,
        ".colpkg": anki_deck,
    }.get(suffix)


def _read(path: Path, choices: Choices) -> Entries:
    suffix, status = path.suffix.lower(), path.stat()
    if advice := _how_to_export(suffix):
        raise Unreadable(advice)
    if stat.S_ISDIR(status.st_mode):
        raise Unreadable(tr("This is a folder, not a file."))
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
        raise Unreadable(tr("This is a pipe or a device, not a regular file."))
    check_size(status.st_size)
    if not (data := path.read_bytes()):
        raise Unreadable(tr("This file is empty: it has no words."))
    if suffix in WORKBOOKS:
        return workbooks.read(data, choices)
    if suffix in _DOCUMENTS:
        return entries_of(_DOCUMENTS[suffix](data, choices), choices)
    if data.startswith(b"{\\rtf"):  # A Mac's TextEdit saves it under any name.
        return entries_of(documents.read_rtf(data, choices), choices)
    if suffix in (".xml", ".kvtml"):
        return entries_of(nested.read_xml(data, choices.encoding), choices)
    return _read_encoded(data, suffix, dictionaries.affix_file(path) if suffix == ".dic" else b"", choices)


def _read_encoded(data: bytes, suffix: str, affixes: bytes, choices: Choices) -> Entries:
    """Read a text in the encoding that was chosen, or that a dictionary declares, or that is detected."""
    declared = dictionaries.declared_encoding(affixes)
    name = choices.encoding or declared or _detect_encoding(data)
    try:  # The flags of some Hunspell dictionaries are bytes that their own encoding lacks.
        content = data.decode(name, "replace" if name == declared else "strict").removeprefix("\ufeff")
    except UnicodeError:
        raise Unreadable(tr("This is not text in the {name} encoding. Choose another.", name=name)) from None
    if suffix == ".dic" and content.strip():
        flags = affixes.decode(declared or "utf-8", "replace")
        stems, skipped = dictionaries.read(content, flags, is_utf16="16" in name)
        reading = Reading(tr("spelling dictionary"))
        entries = Entries(stems, range(1, len(stems) + 1), skipped=skipped, reading=reading)
    else:
        entries = _read_text(content, suffix, choices)
    accented = (word[:30] for word in data[: 2**18].split() if not word.isascii())
    sample = data[:60] if b"\0" in data[:60] else b" ".join(islice(accented, 4)) or data[:60]
    if not (choices.encoding or declared or name.startswith(("ascii", "utf"))):
        entries = entries.with_doubt(tr("The file does not say its encoding. {name} was guessed.", name=name))
    return entries._replace(reading=entries.reading._replace(encoding=name, sample=sample))


def _detect_encoding(data: bytes) -> str:
    import chardet

    # A list that begins "BMW" or "OTTO" must not be taken for a bitmap or a font by its first bytes.
    data = b"\n" + data if data[:2].isalpha() else data
    if encoding := chardet.detect(data, max_bytes=len(data), compat_names=False)["encoding"]:
        return encoding
    raise Unreadable(tr("This is not text but binary data. Save it as plain text or a spreadsheet."))


def _read_text(content: str, suffix: str, choices: Choices) -> Entries:
    if not content.strip():
        raise Unreadable(tr("This file is empty: it has no words."))
    content = content.replace("\r\n", "\n").replace("\r", "\n")
    if own := _own_list(content):
        return own
    if suffix not in NESTED and not re.search(r"[^\W\d_]", content):
        raise Unreadable(tr("This file has no words."))
    # In a long list of one word a line, as a system dictionary is, no line needs a look of its own.
    signs = {char for char in unusual_characters(content) if not is_letter(char)}
    is_plain = signs <= set("'’-.&") and "\n-" not in content
    if is_plain and content.count("\n") > 5000 and not (choices.separator or choices.roles or choices.header):
        lines = content.split("\n")
        if names.word_column(lines[:1]) is None and suffix not in NESTED:
            return Entries(lines, range(1, len(lines) + 1), reading=Reading(tr("text"), separator=ONE_A_LINE))
    return entries_of(_table_of(content, suffix, choices), choices)


def _table_of(content: str, suffix: str, choices: Choices) -> Table:
    doubts = []
    if suffix in (".json", ".jsonl"):
        return nested.read_json(content)
    if suffix in (".yaml", ".yml") and not choices.separator:
        if table := nested.read_yaml(content):
            return table
        doubts = [tr("This is not a list in YAML, so it was read as plain text.")]
    if re.match(r'\s*(?:\[\s*["{[]|\{\s*")', content) and not choices.separator:
        with suppress(Unreadable):  # JSON under another name.
            return nested.read_json(content)
    if suffix in (".html", ".htm"):
        return documents.read_html(content, choices)
    if suffix in (".md", ".markdown") and len(content) <= documents.MOST_MARKDOWN:
        return documents.read_markdown(content, choices)
    if anki.is_export(content):
        return anki.read(content, choices.separator)
    if suffix in (".csv", ".tsv") or text.SEP_LINE.match(content):
        return text.read_csv(content, choices)
    return text.read_lines(content.splitlines(), Table(tr("text"), doubts=doubts), choices)


def _own_list(content: str) -> Entries | None:
    """The entries of an export, or of a file from the data folder. Nothing in it is guessed."""
    try:
        if not (parts := parse_list(content)):
            return None
    except NewerFormat:
        raise Unreadable(tr("This list is from a newer release of this program.")) from None
    entries = Entries.of_text(parts[0], first_line=content.count("\n", 0, content.index("\n\n")) + 3)
    return entries._replace(reading=Reading("Cheating Hangman"), name=parts[1], keying=parts[2])
