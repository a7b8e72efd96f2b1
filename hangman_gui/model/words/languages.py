"""The table of languages: each one's keys, and the articles that are shown from the start."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from hangman_gui.translation import ENGLISH as ENGLISH
from hangman_gui.translation import language_in, tr


class Language(NamedTuple):
    """An accented Latin or Greek letter that is not in `alphabet` is played by its base letter."""

    alphabet: str  # The keys, in the language's own order.
    layout: str  # The same keys as its usual keyboard has them, the rows parted by spaces.
    articles: str = ""
    folded: Mapping[str, str] = {}  # Other letters without a key of their own, while accents are folded.
    forms: Mapping[str, str] = {}  # Other forms of a letter, which never have a key of their own.
    dotless_i: bool = False  # I is the capital of ı, and İ of i.
    syllables: bool = False  # Hangul syllables are played by their letters.


_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm"

LANGUAGES = {
    "cs": Language("abcčdďeěfghijklmnňopqrřsštťuvwxyzž", "ěščřžďťň qwertzuiop asdfghjkl yxcvbnm"),
    "da": Language(_A_TO_Z + "æøå", "qwertyuiopå asdfghjklæø zxcvbnm", "en et"),
    "de": Language(_A_TO_Z + "äöüß", "qwertzuiopü asdfghjklöä yxcvbnmß", "der die das ein eine"),
    "el": Language("αβγδεζηθικλμνξοπρστυφχψω", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "ο η το οι τα ένας μια μία ένα"),
    "en": Language(_A_TO_Z, _QWERTY, "the a an"),
    "es": Language(
        "abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm", "el la los las un una unos unas"
    ),
    "fi": Language(_A_TO_Z + "åäö", _SWEDISH),
    "fr": Language(
        _A_TO_Z, "azertyuiop qsdfghjklm wxcvbn", "le la les l' un une des", {"œ": "oe", "æ": "ae"}
    ),
    "he": Language(
        "אבגדהוזחטיכלמנסעפצקרשת", "קראטופ שדגכעיחל זסבהנמצת", forms=dict(zip("ךםןףץ", "כמנפצ", strict=True))
    ),
    "it": Language(_A_TO_Z, _QWERTY, "il lo la i gli le l' un uno una un'"),
    "ko": Language(
        "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
        "ㅃㅉㄸㄲㅆㅒㅖ ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
        # What takes two keys to type takes two to play.
        forms={
            entry[0]: entry[1:]
            for entry in (
                *("ㄳㄱㅅ", "ㄵㄴㅈ", "ㄶㄴㅎ", "ㄺㄹㄱ", "ㄻㄹㅁ", "ㄼㄹㅂ", "ㄽㄹㅅ", "ㄾㄹㅌ", "ㄿㄹㅍ"),
                *("ㅀㄹㅎ", "ㅄㅂㅅ", "ㅘㅗㅏ", "ㅙㅗㅐ", "ㅚㅗㅣ", "ㅝㅜㅓ", "ㅞㅜㅔ", "ㅟㅜㅣ", "ㅢㅡㅣ"),
            )
        },
        syllables=True,
    ),
    "nl": Language(_A_TO_Z, _QWERTY, "de het een 't", forms={"ĳ": "ij"}),
    "no": Language(_A_TO_Z + "æøå", "qwertyuiopå asdfghjkløæ zxcvbnm", "en ei et"),
    "pl": Language("aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", _QWERTY + " ąćęłńóśźż"),
    "pt": Language(_A_TO_Z, _QWERTY, "o a os as um uma uns umas"),
    "ru": Language(
        "абвгдежзийклмнопрстуфхцчшщъыьэюя", "йцукенгшщзхъ фывапролджэ ячсмитьбю", folded={"ё": "е"}
    ),
    "sv": Language(_A_TO_Z + "åäö", _SWEDISH, "en ett"),
    "tr": Language("abcçdefgğhıijklmnoöpqrsştuüvwxyz", "qwertyuıopğü asdfghjklşi zxcvbnmöç", dotless_i=True),
    "uk": Language("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "йцукенгшщзхї фівапролджє ячсмитьбюґ"),
}
NO_RULES = Language("", "")
_OTHER_CODES = {"nb": "no", "nn": "no"}


@cache
def base_code(code: str | None) -> str:
    """The table's code for a language or a locale: "pt" for "pt_BR" or "PT-br", and "" for None."""
    base = language_in(code or "")
    return _OTHER_CODES.get(base, base)


def language_of(code: str | None) -> Language:
    return LANGUAGES.get(base_code(code), NO_RULES)


def check_language(code: object) -> str | None:
    """Refuse what is neither None nor shaped like a language's code. A code need not be in the table."""
    if code is None or (isinstance(code, str) and re.fullmatch("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", code)):
        return code
    raise ValueError(
        tr("A language is given by its code, such as es or de, not as {value}.", value=repr(code))
    )


def language_names() -> dict[str, str]:
    """The name of each language of the table, by its code, in the order of the names."""
    names = {
        "cs": tr("Czech"),
        "da": tr("Danish"),
        "de": tr("German"),
        "el": tr("Greek"),
        "en": tr("English"),
        "es": tr("Spanish"),
        "fi": tr("Finnish"),
        "fr": tr("French"),
        "he": tr("Hebrew"),
        "it": tr("Italian"),
        "ko": tr("Korean"),
        "nl": tr("Dutch"),
        "no": tr("Norwegian"),
        "pl": tr("Polish"),
        "pt": tr("Portuguese"),
        "ru": tr("Russian"),
        "sv": tr("Swedish"),
        "tr": tr("Turkish"),
        "uk": tr("Ukrainian"),
    }
    return dict(sorted(names.items(), key=lambda item: item[1].casefold()))


def language_name(code: str) -> str:
    """A language's name, or its code if the table lacks it."""
    return language_names().get(base_code(code), code)
