"""Build the English lists from SCOWL and wordfreq, and their definitions from WordNet."""

import math
import re
from collections import Counter
from pathlib import Path

import wordnet
from english_definitions import define
from english_forms import COMPARISONS, INFLECTIONS, american_spellings, stems
from files import rule_words, write_dictionary, write_list
from first_words import first_words, with_rows
from wordfreq import zipf_frequency

SCOWL = Path("/usr/share/dict/scowl")
# SCOWL's sizes: the larger, the rarer the words.
COMMON_SIZE, EVERYDAY_SIZE, LARGE_SIZE = 20, 35, 60
LEAST_ZIPF = 2.5
LEAST_FAMILIARITY = 3.35
# Children know things such as otter and crayon better than print suggests.
# These are WordNet's categories for animals, objects, the body, foods and plants.
THING_CATEGORIES = {5, 6, 8, 13, 20}
THING_BONUS = 0.5


def scowl(dialect: str, size: int) -> set[str]:
    """SCOWL's words in a dialect, up to a size, that are two or more of the letters a to z."""
    return {
        word
        for name in ("english", dialect)
        for path in SCOWL.glob(f"{name}-words.*")
        if int(path.suffix[1:]) <= size
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]{2,}", word)
    }


def base_words(words: set[str]) -> set[str]:
    """The words that are no plural, verb form, comparative or superlative of another."""
    adjectives = {word for word, senses in wordnet.senses().items() if any(s.part == "a" for s in senses)}
    forms = {
        word
        for word in words
        if words.intersection(stems(word, INFLECTIONS)) or adjectives.intersection(stems(word, COMPARISONS))
    }
    forms |= {*wordnet.irregular_forms("v"), *wordnet.irregular_forms("n"), *rule_words("en", "irregular")}
    return words - (forms - rule_words("en", "base-words"))


def zipf(word: str) -> float:
    """The logarithm, to base 10, of how often the word occurs in a billion."""
    return float(zipf_frequency(word, "en"))


def familiar(candidates: set[str], forms: set[str]) -> set[str]:
    """The candidates that are frequent enough, counted together with their inflected forms."""
    uses = Counter({word: round(10 ** zipf(word)) for word in candidates})
    for form in forms:
        for stem in candidates.intersection(stems(form, INFLECTIONS)):
            uses[stem] += round(10 ** zipf(form))
    return {
        word
        for word in candidates
        if zipf(word) >= LEAST_ZIPF
        and math.log10(uses[word]) + THING_BONUS * is_thing(word) >= LEAST_FAMILIARITY
    }


def is_thing(word: str) -> bool:
    senses = wordnet.senses().get(word, [])
    return any(sense.number == 1 and sense.synset.category in THING_CATEGORIES for sense in senses)


def main() -> None:
    american, british = scowl("american", LARGE_SIZE), scowl("british", LARGE_SIZE)
    peoples = {word + ending for word in rule_words("en", "peoples") for ending in ("", "s")}
    large = (american | british) - peoples - rule_words("en", "offensive") - rule_words("en", "nonwords")
    bases = base_words(american | british)
    allowed = (large & bases) - rule_words("en", "unfit") - rule_words("en", "names")
    chosen = rule_words("en", "added")
    everyday = familiar(allowed & scowl("american", EVERYDAY_SIZE), american - bases)
    everyday |= {word for word in allowed & american & chosen if zipf(word) >= LEAST_ZIPF}
    write_list("en", "common", everyday & scowl("american", COMMON_SIZE))
    everyday |= set(first_words("en"))
    large |= everyday
    spellings = {word: found for word in british - american for found in american_spellings(word) & american}
    everyday_gb = (everyday & british) | {
        word for word in allowed if spellings.get(word) in everyday and zipf(word) >= LEAST_ZIPF
    }
    write_list("en", "everyday", everyday)
    write_list("en", "everyday-gb", everyday_gb)
    write_list("en", "large", large)
    defined = define(large, bases, spellings)
    entries = with_rows("en", defined)
    for word, other in spellings.items():  # A British spelling shares the row of the American one.
        if entries.get(other, "").startswith("#") and defined.get(word) == defined.get(other):
            entries[word] = entries[other]
    write_dictionary("en", "definitions", entries)


if __name__ == "__main__":
    main()
