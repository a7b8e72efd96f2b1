"""gettext for every layer. A sentence is translated whole, and its named placeholders are then filled.

Call these when the text is needed, never at import: the interface's language can change while running.
"""

import re
from datetime import date
from functools import lru_cache
from gettext import NullTranslations, translation
from pathlib import Path

ENGLISH = "en"
DOMAIN, FOLDER = "hangman-gui", Path(__file__).parent / "translations"
_language, _translations = ENGLISH, NullTranslations()


def languages() -> list[str]:
    """The codes of the interface's languages."""
    return sorted([ENGLISH, *(path.parent.name for path in FOLDER.glob("*/LC_MESSAGES"))])


def own_name(language: str) -> str:
    """A language's name in that language."""
    return _catalogue(language).pgettext("name of this language", "English")


def language_in(locale_name: str) -> str:
    """The language of a locale: "pt" for "pt_BR.UTF-8" or "PT-br"."""
    return re.split("[-_.@]", locale_name)[0].lower()


def match(locale_name: str) -> str:
    """The interface's language for a locale such as "pt_BR.UTF-8": English if there is no better."""
    base = language_in(locale_name)
    return base if base in languages() else ENGLISH


def use(language: str) -> None:
    """Translate into this language from now on."""
    global _language, _translations
    if language != _language:
        _language, _translations = language, _catalogue(language)


def current() -> str:
    return _language


def _catalogue(language: str) -> NullTranslations:
    return translation(DOMAIN, FOLDER, [language], fallback=True)


def gettext(message: str) -> str:
    """A text as it is translated, with nothing filled in."""
    return _translations.gettext(message)


def tr(message: str, /, **values: object) -> str:
    """`tr("There is no {letter}.", letter="A")`. Numbers and dates are written the language's way."""
    return _filled(gettext(message), values)


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """`trn("{n} word", "{n} words", 2)`: the form that the language has for `n`."""
    return _filled(_translations.ngettext(singular, plural, n), values | {"n": n})


def trc(context: str, message: str, /, **values: object) -> str:
    """`tr` for a short text that needs its context to be translated, as `trc("verb", "Play")`."""
    return _filled(_translations.pgettext(context, message), values)


def number(value: float) -> str:
    """A number with its thousands set apart. A float has one decimal."""
    return format(value, ",.1f" if isinstance(value, float) else ",").translate(_number_marks(_translations))


@lru_cache(maxsize=1)
def _number_marks(translations: NullTranslations) -> dict[int, str]:
    """They are looked up again only when the translations change."""
    return {ord(","): trc("between thousands", ","), ord("."): trc("before decimals", ".")}


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map(values and {name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    if isinstance(value, date):
        parts = {"year": str(value.year), "month": f"{value.month:02}", "day": f"{value.day:02}"}
        return trc("date", "{year}-{month}-{day}", **parts)
    return number(value) if isinstance(value, int | float) else value
