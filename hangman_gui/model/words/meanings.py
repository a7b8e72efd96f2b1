"""What is shown beside a word: its meaning, article and picture, and a clue that does not give it away."""

import re

from hangman_gui import translation
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.definitions import Row, definition, glosses, read_member, row_number, rows
from hangman_gui.model.words.languages import ENGLISH, base_code
from hangman_gui.model.words.spelling import USUAL_KEYING, has_letter, in_keys, listed, without_article
from hangman_gui.model.words.wordlist import WordList

GAP = "____"
_SMALL_WORDS = {"and", "are", "for", "the", "their", "them", "then", "there", "these", "they"}
# Words that tell nothing around a gap, as in "to ____", "someone who ____" or the German "sich ____".
_FILLER = re.compile(
    r"\b(an?|the|to|of|or|and|in|by|for|with|that|who|is|be|being|not|having|do|make|way|quality|state|act"
    r"|one|person|someone|something|se|sich|się|zich)\b"
)
# What follows a stem of three letters or more: a last letter that is doubled or changes, and a suffix.
_ENDING = re.compile(r"(?<=..(.))(\1|[eiy])?(s|ed|ing|ers?|ly|ful|ness|less)?$")


def meaning(words: WordList, word: str) -> str | None:
    """The list's own clue for a word, or else what it means in the interface's language."""
    if word not in words:
        return None
    reader = translation.current()
    return words.own_clue(word) or definition(words.listed(word), words.dictionary, words.list_id, reader)


def clue(words: WordList, word: str) -> str | None:
    """The list's own clue, or the first meaning that still helps with the word blanked, or its category."""
    if own := words.own_clue(word):
        return shown if has_letter(shown := with_gap(own, word)) else own  # A translation may be the word.
    word = words.listed(word)
    for gloss in glosses(word, words.dictionary, words.list_id, translation.current()):
        shown = without_word(gloss.text, without_article(word, words.language))
        if GAP not in shown or has_letter(_FILLER.sub("", shown)):
            return str(gloss._replace(text=shown))
    return words.category(word)


def article(words: WordList, word: str) -> str:
    """The article of a noun of the first words, on any bundled list: "der" or "l'". Other words have none."""
    row = find_bundled(words.list_id) and _row(words, word, base_code(words.dictionary))
    return row.article if row and listed(row.spelling) == words.listed(word) else ""


def with_article(words: WordList, word: str) -> str:
    """A listed word as an answer is shown: "der Hund" or "l'eau"."""
    return f"{article(words, word)} ".replace("' ", "'").lstrip() + words.shown(word)


def picture(words: WordList, word: str) -> bytes | None:
    """The picture, as SVG, of the sense that `meaning` gives. A list's own clue must name what it shows."""
    row = _row(words, word, ENGLISH)
    if not row or not row.picture:
        return None
    if own := words.own_clue(word):
        names = (_row(words, word, language) for language in (ENGLISH, translation.current()))
        if not any(name and name.spelling and with_gap(own, name.spelling) != own for name in names):
            return None
    return read_member("pictures.zip", f"{row.picture}.svg")


def _row(words: WordList, word: str, language: str) -> Row | None:
    """The row of the first words that has the word's sense, in any of the table's languages."""
    number = row_number(words.listed(word), base_code(words.dictionary), words.list_id)
    return None if number is None else rows(language)[number]


def with_gap(text: str, word: str) -> str:
    """A person's own clue, such as a sentence that uses the word, with a gap for just that word."""
    return re.sub(rf"(?i)(?<!\w){re.escape(word)}(?=s?(?!\w))", GAP, text)


def without_word(text: str, word: str) -> str:
    """A meaning with a gap for the word, for each of its parts, and for whatever shares their stem."""
    parts = re.findall(r"\w+", _plain(word))
    parts = [part for part in parts if len(part) > 2 and part not in _SMALL_WORDS] or parts

    def hide(found: re.Match[str]) -> str:
        return GAP if any(_gives_away(_plain(found[0]), part) for part in parts) else found[0]

    return re.sub(r"\w+", hide, text)


def _plain(word: str) -> str:
    return in_keys(listed(word), USUAL_KEYING)


def _gives_away(word: str, answer: str) -> bool:
    """Whether they share a stem, as "unhappy" and "happiness" do, or "sets" and "sunset"."""
    if word in _SMALL_WORDS or min(len(word), len(answer)) < 3:
        return word == answer
    stem, answer_stem = _stem(word), _stem(answer)
    return (
        stem[:5] == answer_stem[:5]
        or (len(answer) > 5 and (answer.startswith(stem) or answer.endswith(stem)))
        or answer == f"un{stem}"
        or (len(stem) > 3 and stem in answer)
        or (len(answer) > 3 and answer in word)
        or (len(answer_stem) > 3 and answer_stem in word)
    )


def _stem(word: str) -> str:
    return _ENDING.sub("", word, count=1)
