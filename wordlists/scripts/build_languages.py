"""Build the everyday list and the English meanings of each language other than English.

Only Polish has a dictionary into English under a licence that we can ship. So a word is translated through
several other languages ("bridges"), and its meaning is the English on which most of them agree.
"""

import gzip
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import simplemma
import wordfreq
from files import WORDLISTS, read_definitions, rule_lines, rule_words, write_dictionary
from first_words import first_words, table, usual_rows, with_rows

from hangman_gui.model.words.meanings import GAP, without_word

DICTD = Path("/usr/share/dictd")
CANDIDATES = 4800  # All of these have been read. The rules only remove, so no unread word moves up.

LANGUAGES = {  # FreeDict's code and the letters.
    "pl": ("pol", "a-pr-uwyząćęłńóśźż"),
    "de": ("deu", "a-zäöüß"),
    "fr": ("fra", "a-zàâæçéèêëîïôœùûüÿ"),
    "it": ("ita", "a-zàèéìòù"),
    "nl": ("nld", "a-zéèêëïöü"),
    "ru": ("rus", "а-яё"),
    "es": ("spa", "a-záéíñóúü"),
    "pt": ("por", "a-záàâãçéêíóôõú"),
}
DICTIONARIES = (WORDLISTS / "scripts" / "dictionaries.txt").read_text("utf-8").split()
BRIDGES = ("pol", "fin", "ell", "bul", "jpn")  # The languages that have a dictionary to or from English.
ALL_BRIDGES = (*BRIDGES, "deu", "fra", "ita", "nld", "rus", "spa", "por")
CONTENT_WORDS = {"n", "v", "adj", "adv"}
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

Weights = dict[str, float]
Translations = dict[str, Weights]


def index_number(digits: str) -> int:
    """Decode a number of a dictd index."""
    return sum(BASE64.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


@cache
def entries(dictionary: str) -> list[tuple[str, str, Weights]]:
    """Each headword, its part of speech and its translations, of which the earlier weigh more."""
    data = gzip.decompress((DICTD / f"freedict-{dictionary}.dict.dz").read_bytes())
    if b"Creative Commons Attribution-ShareAlike 3.0" not in data[:1000]:
        raise ValueError(f"This edition of {dictionary} is not under CC BY-SA 3.0.")
    found = []
    for line in (DICTD / f"freedict-{dictionary}.index").read_text(encoding="utf-8").splitlines():
        start, size = map(index_number, line.split("\t")[1:3])
        text = unicodedata.normalize("NFC", data[start : start + size].decode())
        head, _, body = re.sub("[\u0300\u0301]", "", text).partition("\n")  # Stress marks.
        part = re.search(r"<(\w+)", head)
        senses = re.findall(r"(?m)^\d+\. (.+)", body) if body.startswith("1. ") else body.splitlines()[:1]
        weights: Weights = {}
        for rank, sense in enumerate(senses, 1):
            for place, word in enumerate(sense.removesuffix(" 2.").split(", ")):
                weights.setdefault(word, 1 / rank / (1 + place / 2))
        found.append((re.split(" [/<]", head)[0], part[1] if part else "", weights))
    return found


def pairs(source: str, target: str) -> Iterator[tuple[str, str, str, float]]:
    """Each word, translation, part of speech and weight, from the dictionaries of both directions."""
    if f"{source}-{target}" in DICTIONARIES:
        for head, part, weights in entries(f"{source}-{target}"):
            yield from ((head, word, part, weight) for word, weight in weights.items())
    if f"{target}-{source}" in DICTIONARIES:
        for head, part, weights in entries(f"{target}-{source}"):
            yield from ((word, head, part, weight) for word, weight in weights.items())


@cache
def translations(source: str, target: str) -> Translations:
    """Each word's translations, with their weights."""
    found: Translations = defaultdict(lambda: defaultdict(float))
    for word, translation, _, weight in pairs(source, target):
        found[word][translation] += weight
    return found


def scaled(weights: Weights) -> Weights:
    """The weights, scaled so that the greatest is 1."""
    greatest = max(weights.values(), default=1)
    return {word: weight / greatest for word, weight in weights.items()}


@cache
def votes(code: str, word: str, bridges: tuple[str, ...]) -> Weights:
    """The English translations of a word. Each bridge gives a whole vote to its best, less to others."""
    total: Weights = defaultdict(float, scaled(translations(code, "eng")[word]))
    for bridge in bridges:
        ballot: Weights = defaultdict(float)
        for step, first in translations(code, bridge)[word].items():
            onward = translations(bridge, "eng")[step] if bridge in BRIDGES else votes(bridge, step, BRIDGES)
            for english, second in scaled(onward).items():
                ballot[english] += first * second
        for english, weight in scaled(ballot).items():
            total[english] += weight
    return dict(sorted(total.items(), key=lambda vote: -vote[1])[:8])


def parts_of_speech(code: str) -> dict[str, Counter[str]]:
    """How many of the other languages know each word as a noun, a verb and so on."""
    parts: dict[str, Counter[str]] = defaultdict(Counter)
    for other in sorted({other for name in DICTIONARIES for other in name.split("-")}):
        for word, part in dict.fromkeys((word, part) for word, _, part, _ in pairs(code, other) if part):
            parts[word][part] += 1
    return parts


def candidates(language: str) -> dict[str, str]:
    """The most familiar base words, in order, each with its usual part of speech."""
    code, letters = LANGUAGES[language]
    forms: Weights = defaultdict(float)
    for form in wordfreq.top_n_list(language, 60_000):
        forms[simplemma.lemmatize(form, language).casefold()] += wordfreq.word_frequency(form, language)
    ranked = []
    for word, parts in parts_of_speech(code).items():
        part, known = parts.most_common(1)[0]
        spelling = word[0].lower() + word[1:] if language == "de" and part == "n" else word
        if part not in CONTENT_WORDS or known < 2 or not re.fullmatch(f"[{letters}]{{3,}}", spelling):
            continue
        if language == "de" and part == "n" and word.islower():
            continue
        if simplemma.lemmatize(word, language).lower() != word.lower() and (part != "n" or known < 4):
            continue
        own = wordfreq.word_frequency(word, language)
        # Its forms count within a limit, since some belong to other words.
        frequency = min(max(own, forms[word.casefold()]), 4 * own)
        ranked.append((-frequency * known**2, word, part))  # Basic words are in many dictionaries.
    spellings: dict[str, tuple[str, str]] = {}
    for _, word, part in sorted(ranked):
        spellings.setdefault(word.lower(), (word, part))
    return dict(list(spellings.values())[:CANDIDATES])


def likeness(first: str, second: str) -> float:
    """How alike two words are spelt, from 0 to 1."""
    return SequenceMatcher(None, first.lower(), second.lower()).ratio()


def meaning(code: str, word: str, part: str, unfit: set[str]) -> str:
    """The best translation, and the second if it is nearly as good; nothing if no bridges agree."""
    scores = {}
    for english, count in votes(code, word, ALL_BRIDGES).items():
        english = english.removeprefix("to ")
        zipf = wordfreq.zipf_frequency(english, "en")
        fit = re.fullmatch("[A-Za-z' -]+", english) and unfit.isdisjoint(re.split("[ -]", english.lower()))
        if fit and count > 1.2 and zipf > 2:
            scores[english] = count * (min(zipf, 4.5) + (likeness(word, english) > 0.6))
    best = sorted(scores, key=lambda english: (-scores[english], english))[:2]
    if len(best) == 2 and (scores[best[1]] < 0.7 * scores[best[0]] or likeness(*best) > 0.8):
        best.pop()  # It is much weaker, or only another spelling.
    return ", ".join(f"to {english}" if part == "v" else english for english in best)


@cache
def english_clues() -> dict[str, str]:
    """Each English word's definition in the sense that its foreign twins have. A verb is under "to WORD"."""
    clues: dict[str, list[str]] = defaultdict(list)
    for word, entry in read_definitions("en").items():
        text = table()[int(entry[1:])].names["en"].definition if entry.startswith("#") else entry
        for sense in [] if entry.startswith("=") else text.split("; also, "):
            clues[f"to {word}" if sense.startswith("to ") else word].append(sense)
    rules = dict(line.split(": ") for line in rule_lines("meanings", "clues"))
    return {word: "; also, ".join(senses) for word, senses in clues.items()} | rules


def with_clue(word: str, english: str) -> str:
    """A meaning, followed by a clue if it gives the word away, as "to accept" does the French "accepter"."""
    translations = english.split(", ")
    if all(set(without_word(text, word).split()) <= {"to", GAP} for text in translations):
        return f"{english}\t{english_clues().get(translations[0], '')}".strip()
    return english


def build(language: str, unfit_english: set[str]) -> None:
    """Write the language's list, which has the first words and then the most familiar, and its meanings."""
    words = candidates(language)
    removed = rule_words(language, "unfit") | rule_words(language, "nonwords")
    mended = dict(line.split(": ") for line in rule_lines(language, "meanings"))
    # German has both "Weg" and "weg". The form of a rule, or of a first word's usual sense, wins.
    usual = [table()[number].names[language].word for number in usual_rows(language).values()]
    capitals = {word.lower(): word for word in [*mended, *usual]}
    out = removed | rule_words(language, "peoples")
    kept = {capitals.get(word.lower(), word): part for word, part in words.items() if word not in out}
    if idle := (removed - words.keys()) | (mended.keys() - kept.keys()):
        raise ValueError(f"These rules for {language} apply to no word: {sorted(idle)}")
    code, _ = LANGUAGES[language]
    meanings = {
        word: mended.get(word) or meaning(code, word, part, unfit_english) for word, part in kept.items()
    }
    definitions = {word.lower(): with_clue(word, english) for word, english in meanings.items() if english}
    write_dictionary(language, "definitions", with_rows(language, definitions))
    first = {word.lower(): capitals.get(word.lower(), word) for word in first_words(language)}
    spellings = first | {word.lower(): word for word in kept}
    ranks = {word.lower(): rank for rank, word in enumerate(kept)}
    order = sorted(spellings, key=lambda word: (word not in first, ranks.get(word, len(ranks))))
    text = "".join(f"{spellings[word]}\n" for word in order)
    (WORDLISTS / language / "everyday.txt").write_text(text, "utf-8", newline="\n")
    print(f"{language}/everyday.txt: {len(order):,} words")


if __name__ == "__main__":
    for language in LANGUAGES:
        build(language, rule_words("en", "offensive") | rule_words("meanings", "unfit"))
