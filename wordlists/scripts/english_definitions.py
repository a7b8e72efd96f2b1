"""Give each English word one short definition: an override, WordNet's usual sense, or that of its base."""

import re
from collections.abc import Iterator
from functools import cache

import wordnet
from english_forms import COMPARISONS, INFLECTIONS, stems
from files import rule_lines
from first_words import table, usual_rows
from wordnet import Sense

UNFIT_USAGES = {"obscenity", "ethnic_slur", "disparagement", "derogation"}
ANY_PART = "navr"  # In the order that breaks a tie.
ANIMALS, FOODS = 5, 13
LONG, LONGEST = 80, 120
SHORTEST_CUT = 35
# Where a long gloss can end and still be a whole phrase.
BREAK = re.compile(r":| --|,? (especially|usually|typically|often|such as|including|as in|but|having|used)\b")
# What may be left hanging at such an end.
LOOSE_END = re.compile(r"(,? (and|or|that|which|is|are|can be|with|especially|usually|typically))+[ ,:]*$")
# Words that WordNet lacks, but that are plainly made from one of its adjectives.
DERIVATIONS = [
    (r"(?:un|non)(\w{4,})", r"not \1"),
    (r"(\w{3,})iness", r"the quality of being \1y"),
    (r"(\w{3,})ness", r"the quality of being \1"),
    (r"(\w{3,})ily", r"in a way that is \1y"),
    (r"(\w{3,}b)ly", r"in a way that is \1le"),
    (r"(\w{3,}ic)ally", r"in a way that is \1"),
    (r"(\w{3,})ly", r"in a way that is \1"),
]


def define(words: set[str], bases: set[str], spellings: dict[str, str]) -> dict[str, str]:
    """The entries of definitions.zip for the words, of which those not in `bases` are inflected forms.

    `spellings` gives the American spelling of each British one, whose definition it shares.
    """
    own = {}
    for word in words & (bases | _overrides().keys()):
        headword = word if word in _overrides() else spellings.get(word, word)
        if text := _definition(headword) or _definition(word) or _from_adjective(word):
            own[word] = text
    forms = {word: _through_base(word, own) or _definition(word) for word in words - own.keys()}
    entries = own | {word: text for word, text in forms.items() if text}
    # A form can have a plural of its own: greetings.
    plurals = {word: entries[word[:-1]] for word in words if word.endswith("ings") and word[:-1] in entries}
    return plurals | entries


def _from_adjective(word: str) -> str | None:
    for pattern, meaning in DERIVATIONS:
        if (found := re.fullmatch(pattern, word)) and _definition(found.expand(meaning).split()[-1], "a"):
            return found.expand(meaning)
    return None


def _definition(word: str, parts: str = ANY_PART) -> str | None:
    if parts == ANY_PART and word in _overrides():
        return _overrides()[word]
    senses = [sense for sense in wordnet.senses().get(word, []) if sense.part in parts]
    senses.sort(key=lambda sense: _rank(word, sense))
    return next((text for sense in senses if _is_fit(sense) and (text := _shorten(sense))), None)


def _rank(word: str, sense: Sense) -> tuple[int, bool, bool, int, int]:
    """The most tagged sense first; among equals, an animal before its leather, a fruit before its tree."""
    category = sense.synset.category if sense.synset.words[0] == word else None
    return -sense.count, category != ANIMALS, category != FOODS, sense.number, ANY_PART.index(sense.part)


def _through_base(word: str, entries: dict[str, str]) -> str | None:
    """A pointer to the word's base, or a definition if the base's is of the wrong part of speech."""
    for base, part in _possible_bases(word):
        if base not in entries:
            continue
        is_verb = re.search(r"(^|; also, )to ", entries[base])
        if word.endswith("s") or {"n": True, "v": is_verb, "a": base in _overrides()}[part]:
            return f"={base}"
        if text := _definition(word, "an") or _definition(base, part):  # booked is not "pages in a cover".
            return f"={base}" if text == entries[base] else text
    return None


def _possible_bases(word: str) -> Iterator[tuple[str, str]]:
    """Each word that this may be a form of, with its part of speech, the likeliest first."""
    for part in "vna":
        yield from ((base, part) for base in wordnet.irregular_forms(part).get(word, []))
    part = "v" if word.endswith(("ed", "ing")) else "n"
    yield from ((base, part) for base in stems(word, INFLECTIONS))
    yield from ((base, "a") for base in stems(word, COMPARISONS))


def _is_fit(sense: Sense) -> bool:
    usages = sense.synset.targets(wordnet.USAGE_POINTER)
    return not usages & UNFIT_USAGES and not _unfit_gloss().search(_without_examples(sense))


def _without_examples(sense: Sense) -> str:
    return re.sub(r'(^|[;:,]\s*|\s)".*', "", sense.synset.gloss)


def _shorten(sense: Sense) -> str:
    """The gloss's first clause in plainer words, without brackets, and cut if it is long."""
    text = _without_examples(sense)
    for _ in range(2):  # Brackets may hold brackets.
        text = re.sub(r"\s*\([^()]*\)", "", text)
    text = re.split(r"[;(]", text.strip(" ;:,"))[0]
    for phrase, plain in _plain_phrases():
        text = phrase.sub(plain, text)
    if len(text) > LONG and (cut := BREAK.search(text, SHORTEST_CUT)):
        text = LOOSE_END.sub("", text[: cut.start()])
    text = " ".join(text.split()).strip(" ,:")
    if len(text) > LONGEST:
        text = text[: LONGEST - 3].rsplit(" ", 1)[0] + "…"
    return f"to {text}" if text and sense.part == "v" and not text.startswith("to ") else text


@cache
def _overrides() -> dict[str, str]:
    first = {word: table()[number].names["en"].definition for word, number in usual_rows("en").items()}
    return dict(line.split(" ", 1) for line in rule_lines("en", "definitions")) | first


@cache
def _unfit_gloss() -> re.Pattern[str]:
    return re.compile("|".join(rule_lines("en", "unfit-glosses")), re.IGNORECASE)


@cache
def _plain_phrases() -> list[tuple[re.Pattern[str], str]]:
    rules = (line.split(" ->") for line in rule_lines("en", "plain-phrases"))
    return [(re.compile(phrase), plain.strip()) for phrase, plain in rules]
