"""How a file was read, in words."""

from collections.abc import Iterator

from hangman_gui.model.words.entries import Role
from hangman_gui.model.words.spelling import BLANK, one_line
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trc, trn


def separator_names() -> dict[str, str]:
    return {
        "\t": trc("separator", "tab"),
        ",": trc("separator", "comma"),
        ";": trc("separator", "semicolon"),
        "|": trc("separator", "bar"),
        ":": trc("separator", "colon"),
        " ": trc("separator", "space"),
        "\n": trc("separator", "none"),
    }


def role_names() -> dict[Role, str]:
    return {
        Role.WORD: tr("Word"),
        Role.CLUE: tr("Clue"),
        Role.CATEGORY: tr("Category"),
        Role.LEFT_OUT: tr("Left out"),
    }


def encoding_names() -> dict[str, str]:
    """By the name of Python's codec."""
    western, central, cyrillic, chinese = tr("Western"), tr("Central European"), tr("Cyrillic"), tr("Chinese")
    return {
        "utf-8": "UTF-8",
        "utf-16": "UTF-16",
        "cp1252": f"{western}, Windows-1252",
        "cp1250": f"{central}, Windows-1250",
        "cp1251": f"{cyrillic}, Windows-1251",
        "cp1253": f"{tr('Greek')}, Windows-1253",
        "cp1254": f"{tr('Turkish')}, Windows-1254",
        "cp1255": f"{tr('Hebrew')}, Windows-1255",
        "cp1256": f"{tr('Arabic')}, Windows-1256",
        "cp1257": f"{tr('Baltic')}, Windows-1257",
        "cp1258": f"{tr('Vietnamese')}, Windows-1258",
        "cp874": f"{tr('Thai')}, Windows-874",
        "cp932": f"{tr('Japanese')}, Shift JIS",
        "gb18030": f"{chinese}, GB 18030",
        "cp950": f"{chinese}, Big5",
        "cp949": f"{tr('Korean')}, Windows-949",
        "iso8859-2": f"{central}, ISO 8859-2",
        "koi8-r": f"{cyrillic}, KOI8-R",
        "mac-roman": f"{western}, Mac",
        "cp850": f"{western}, DOS",
    }


def loaded(words: WordList) -> str:
    size, skipped = len(words), len(words.skipped)
    if not skipped:
        return trn("Loaded {n} word.", "Loaded {n} words.", size)
    return trn(
        "Loaded {n} word, {skipped} skipped.", "Loaded {n} words, {skipped} skipped.", size, skipped=skipped
    )


def word_count(size: int) -> str:
    return trn("{n} word", "{n} words", size)


def _size_and_skipped(words: WordList) -> str:
    """'212 words, 3 skipped'."""
    size, skipped = len(words), len(words.skipped)
    if not skipped:
        return word_count(size)
    return trn("{n} word, {skipped} skipped", "{n} words, {skipped} skipped", size, skipped=skipped)


def _how_read(words: WordList) -> str:
    """A row of facts, such as 'Read as CSV; encoding utf-8; separator comma'."""
    reading = words.reading
    facts = [tr("Read as {format}", format=reading.format)]
    if reading.sheet:
        facts.append(tr("sheet “{name}”", name=one_line(reading.sheet)))
    if reading.encoding:
        facts.append(tr("encoding {name}", name=reading.encoding))
    if reading.separator and len(reading.roles) > 1:
        facts.append(tr("separator {name}", name=separator_names().get(reading.separator, reading.separator)))
    if reading.roles.count(Role.WORD) == 1 < len(reading.roles):
        number = reading.roles.index(Role.WORD) + 1
        facts.append(tr("words in column {number} of {total}", number=number, total=len(reading.roles)))
    return "; ".join(facts) + "."


def check(words: WordList) -> Iterator[str]:
    """The lines of `--check`."""
    yield f"{words.name}: {_size_and_skipped(words)}"
    yield _how_read(words)
    for doubt in words.doubts:
        yield tr("Doubt: {doubt}", doubt=doubt)
    for length, size in words.lengths.items():
        alike = next(text for shape, text in words.shapes.items() if shape.count(BLANK) == length)
        some = alike.split("\n", 5)[:5]
        examples = ", ".join(map(words.shown, some)) + (", …" if size > len(some) else "")
        yield f"{trn('{n} letter', '{n} letters', length):>12}: {word_count(size)} ({examples})"
    for entry in words.skipped:
        line, text = str(entry.line), one_line(entry.whole[:100])
        yield tr("Skipped line {line}, {reason}: {text}", line=line, reason=entry.reason, text=text)
