"""Dictionaries (.dic): Hunspell's, by its .aff file, and the personal ones of Word and LibreOffice."""

import codecs
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hangman_gui.model.words.entries import Skipped, Unreadable
from hangman_gui.model.words.reading.table import reported
from hangman_gui.translation import tr

_AFTER_STEM = re.compile(r"(?<!\\)/(\S*)|\t| [a-z][a-z]:")  # Flags, or a field such as " po:noun".
_FLAGGED = re.compile(r"[a-z]/[A-Z]+$", re.MULTILINE)
_SETTING = re.compile(
    r"^(FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT)[ \t]+(\S+)", re.MULTILINE
)
_EMPTY_AFFIX = re.compile(r"^[PS]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S*))?(?!\S)", re.MULTILINE)
_SET = re.compile(rb"(?:^|[\r\n])SET[ \t]+(?:microsoft-)?((?:UTF|ISO|KOI|cp|TIS)[\w-]+)", re.IGNORECASE)
_FLAG_TYPES = {"long": "..", "num": r"\d+"}


def affix_file(path: Path) -> bytes:
    """The .aff file beside a dictionary, or nothing."""
    for suffix in ".aff", ".AFF":
        if (affixes := path.with_suffix(suffix)).is_file() and affixes.stat().st_size < 2**25:
            return affixes.read_bytes().removeprefix(codecs.BOM_UTF8)
    return b""


def declared_encoding(affixes: bytes) -> str | None:
    if not (found := _SET.search(affixes)):
        return None
    try:
        return codecs.lookup(found[1].decode().replace("TIS620-2533", "TIS620")).name
    except LookupError:
        return None


def read(text: str, affixes: str, is_utf16: bool) -> tuple[list[str], list[Skipped]]:
    """A word or nothing for each line, and the entries that are marked as no words."""
    lines = text.splitlines()
    first = next(number for number, line in enumerate(lines) if line.strip())
    if lines[first].strip() == "OOoUserDict1":
        return _libreoffice(lines), []
    if lines[first].split()[0].isdigit():
        lines[first] = ""
    elif not affixes and (is_utf16 or not _FLAGGED.search("\n".join(lines))):
        # Word's has no flags, and may begin "#LID 1033". Hunspell's personal one forbids a word with a star.
        return ["" if line.startswith(("#", "*")) else line for line in lines], []
    is_word = _flag_test(affixes.replace("\r", "\n"))
    stems, skipped, reason = list[str](), list[Skipped](), tr("not a word by itself")
    for line in reported(lines, 0, 0.8):
        stem, _, flags = line.partition("/")
        if not stem.isalpha():
            stem, flags, *_ = *_AFTER_STEM.split(line, 1), ""
            stem = "" if stem.startswith(("#", "*")) else stem.replace("\\/", "/")
        if stem and flags and not is_word(flags):
            skipped.append(Skipped(len(stems) + 1, stem, reason))
            stem = ""
        stems.append(stem)
    return stems, skipped


def _flag_test(affixes: str) -> Callable[[str], bool]:
    """The test of whether a stem with these flags is a word as it stands."""
    found = _SETTING.findall(affixes)
    settings = dict(found)
    aliases = {str(n): flags for n, flags in enumerate(value for name, value in found if name == "AF") if n}
    one_flag = re.compile(_FLAG_TYPES.get(settings.get("FLAG", ""), "."))
    never = {settings.get("FORBIDDENWORD"), settings.get("ONLYINCOMPOUND")}
    needs_affix = settings.get("NEEDAFFIX", settings.get("PSEUDOROOT"))

    def flags(text: str) -> set[str]:
        return set(one_flag.findall(aliases.get(text, text)))

    # The French dictionary says of most words that they need an affix, and has affixes that change nothing.
    empty = {
        flag for flag, _, more in _EMPTY_AFFIX.findall(affixes) if not flags(more) & (never | {needs_affix})
    }

    @cache
    def is_word(text: str) -> bool:
        own = flags(re.split(r"\s", text)[0])
        return not own & never and (needs_affix not in own or bool(own & empty))

    return is_word


def _libreoffice(lines: list[str]) -> list[str]:
    """Its header ends with "---". In a word, "=" and "[…]" say how to hyphenate."""
    end = next((number for number, line in enumerate(lines) if "---" in line), len(lines))
    if any(line.split() == ["type:", "negative"] for line in lines[:end]):
        raise Unreadable(tr("This dictionary has no words to play: it lists only spellings to avoid."))
    words = ["" if line.startswith("#") else line.partition("==")[0] for line in lines[end + 1 :]]
    return [""] * (end + 1) + [re.sub(r"=|\[[^]]*\]", "", word) for word in words]
