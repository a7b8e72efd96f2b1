"""The forms of a word: as it is shown, as it is listed, and as it is played.

Every function here takes one word or many, a line each, so that a large list is done in bulk.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from string import ascii_letters
from typing import NamedTuple
from unicodedata import bidirectional, category, lookup, name, normalize

from hangman_gui.model.words.languages import Language, language_of

BLANK = "_"

_REPLACEMENTS = {
    **dict.fromkeys("’‘ʼ′´`", "'"),
    # Soft hyphens, zero-width spaces, direction marks and variation selectors: none can be seen.
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff\u200e\u200f\u202a\u202b\u202c\ufe0e\ufe0f", ""),
    # Text copied from a PDF has ligatures, which nobody would look for on a keyboard.
    **{ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    BLANK: " ",
    "\n": "\n",
}
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
_LATIN_OR_GREEK = "[a-z\u00df-\u02af\u0370-\u03ff\u1d00-\u1fff]"
_LOOSE_ACCENTS = f"(?<={_LATIN_OR_GREEK})[\u0300-\u036f]+"  # Those that NFC has no letter for.
_STRESS_MARKS = "(?<=[\u0400-\u052f])[\u0300\u0301]+"  # On a Cyrillic letter.
_STRESSED_LETTERS = {"ѐ": "е", "ѝ": "и"}  # NFC joins these two to their stress mark.
_VOWEL_POINTS = (  # Hebrew and Arabic.
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\ufb1e"
    "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed]"
)


class Keying(NamedTuple):
    """What decides which key plays each letter of a list."""

    fold_accents: bool = True
    language: str | None = None
    marks_are_keys: bool = False  # In games of format 1, stress marks and vowel points are keys of their own.


USUAL_KEYING = Keying()


def is_letter(char: str) -> bool:
    """Letters, and the marks that some scripts write their vowels with, are hidden in play."""
    return category(char)[0] in "LM"


def has_letter(text: str) -> bool:
    return text.isalpha() or any(map(is_letter, text))


def is_latin(letter: str) -> bool:
    return name(letter, "").startswith("LATIN")


def unusual_characters(text: str) -> set[str]:
    """Those besides a to z and line ends. Deleting those as bytes first makes a long text quick."""
    rest = text.encode("utf-8", "surrogatepass").translate(None, f"{ascii_letters}\n".encode())
    return set(rest.decode("utf-8", "surrogatepass"))


def _tidy_char(char: str) -> str:
    if char in _REPLACEMENTS:
        return _REPLACEMENTS[char]
    return " " if char.isspace() else {"Cc": "", "Cs": "\ufffd"}.get(category(char), char)


def tidy(text: str) -> str:
    """The form that is shown: NFC, straight apostrophes, single spaces and nothing invisible."""
    # The second pass is for the few characters that NFC turns into one that needs tidying.
    for _ in range(1 if text.isascii() else 2):
        for char in unusual_characters(text):
            if (better := _tidy_char(char)) != char:
                text = text.replace(char, better)
        text = normalize("NFC", text)
    if " " in text:
        text = re.sub("  +", " ", text).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
    return text


def one_line(text: str) -> str:
    """A clue or a name, tidied lightly. Underscores stay: they are the gap in a sentence to complete."""
    return " ".join(_UNPRINTABLE.sub(" ", normalize("NFC", text)).split())


def lower(text: str, language: str | None = None) -> str:
    """The form that is listed."""
    if "I" in text and language_of(language).dotless_i:
        text = text.replace("I", "ı")
    return normalize("NFC", text.replace("İ", "i").lower())


def listed(typed: str, language: str | None = None) -> str:
    """The listed form of one word that a person typed."""
    return lower(tidy(typed.replace("\n", " ")), language)


def without_marks(text: str) -> str:
    """Listed text without the stress marks and vowel points that only help a reader."""
    if text.isascii():
        return text
    for stressed, plain in _STRESSED_LETTERS.items():
        text = text.replace(stressed, plain)
    return re.sub(_STRESS_MARKS, "", re.sub(_VOWEL_POINTS, "", text))


def in_keys(text: str, keying: Keying) -> str:
    """The form that is played: each letter of listed text becomes the keys that reveal it."""
    if text.isascii():
        return text
    language = language_of(keying.language)
    if language.syllables:
        text = re.sub("[가-힣]+", lambda syllables: normalize("NFD", syllables[0]), text)
    chars = set(text)
    has_marks = any(category(char) == "Mn" or char in _STRESSED_LETTERS for char in chars)
    if has_marks and not keying.marks_are_keys:
        text = without_marks(text)
    for char in filter(str.isalpha, chars):
        if (keys := _keys_of(char, language, keying.fold_accents)) != char:
            text = text.replace(char, keys)
    return re.sub(_LOOSE_ACCENTS, "", text) if has_marks and keying.fold_accents else text


def _keys_of(letter: str, language: Language, fold_accents: bool) -> str:
    if language.syllables and (jamo := re.match("HANGUL (?:CHO|JUNG|JONG)SEONG (.+)", name(letter, ""))):
        with suppress(KeyError):  # A few letters of old Korean have no form that stands alone.
            letter = lookup(f"HANGUL LETTER {jamo[1]}")
    if fold_accents and letter not in language.alphabet:
        if re.match(_LATIN_OR_GREEK, base := normalize("NFD", letter)[0]):
            letter = base
        letter = language.folded.get(letter, letter)
    return "σ" if letter == "ς" else language.forms.get(letter, letter)


def blanked(text: str) -> str:
    """Every letter a blank, all else as it is."""
    letters = ascii_letters if text.isascii() else filter(is_letter, set(text))
    return text.translate(dict.fromkeys(map(ord, letters), BLANK))


def shape(text: str, keying: Keying) -> str:
    """The first mask of listed text: a blank for each key, but a leading article is shown."""
    if not language_of(keying.language).articles or not (" " in text or "'" in text):
        return blanked(in_keys(text, keying))
    pieces = _article(keying.language).split(text)  # Every second piece is an article.
    return "".join(
        in_keys(piece, keying) if place % 2 else blanked(in_keys(piece, keying))
        for place, piece in enumerate(pieces)
    )


def without_article(word: str, language: str | None) -> str:
    return _article(language).sub("", word) if language_of(language).articles else word


@cache
def _article(language: str | None) -> re.Pattern[str]:
    """Finds an article that begins a line, if a letter follows it."""
    forms = (form if form.endswith("'") else form + " " for form in language_of(language).articles.split())
    return re.compile(rf"^({'|'.join(forms)})(?=[a-z\u00df-\u00f6\u00f8-\u02af\u03ac-\u03ce])", re.MULTILINE)


def label(key: str, language: str | None = None) -> str:
    """A key as a capital, unless that would read as another key (ß, and ı outside Turkish)."""
    capital = "İ" if key == "i" and language_of(language).dotless_i else key.title()
    return capital if lower(capital, language) == key else key


def per_key(word: str, keying: Keying) -> tuple[str, ...]:
    """A listed word cut into one piece for each place of its mask.

    An accent or a mark stays with its letter. What takes several keys (œ, 한) is spelt in them.
    """
    pieces: list[str] = []
    for end, char in enumerate(word, 1):
        if keys := in_keys(word[:end], keying)[len(pieces) :]:
            pieces += keys if keys[1:] else char
        elif pieces:
            pieces[-1] += char
    return tuple(pieces)


def agreed_letters(mask: str, candidates: Iterable[str], keying: Keying) -> tuple[str, ...]:
    """A piece for each place of a mask: its own character, or the accented letter that all candidates have.

    The candidates are listed words, and are read only for as long as they agree on an accent.
    """
    accents: dict[int, str] = {}
    for number, word in enumerate(candidates):
        if not number:
            pieces = enumerate(zip(mask, per_key(word, keying), strict=False))
            accents = {place: piece for place, (key, piece) in pieces if key not in (BLANK, piece)}
        elif len(word) != len(mask) or any(word[place] != piece for place, piece in accents.items()):
            own = per_key(word, keying)
            accents = {place: piece for place, piece in accents.items() if own[place] == piece}
        if not accents:
            break
    return tuple(accents.get(place, key) for place, key in enumerate(mask))


def reads_from_right(word: str) -> bool:
    return next((bidirectional(char) in ("R", "AL") for char in word if char.isalpha()), False)
