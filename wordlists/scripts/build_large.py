"""Build each other language's large list for Wordiff, with its familiar forms and the words never to offer.

The words are wordfreq's commonest. simplemma's dictionary only tells which are real, and of what base word.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

import wordfreq
from build_languages import BRIDGES, LANGUAGES, parts_of_speech, votes
from files import read_list, rule_words, write_list
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

# How far down wordfreq's ranking a word may be. Wordiff is mostly played with short words.
SHORT, SHORT_RANK, LONG_RANK = 6, 80_000, 22_000
FAMILIAR_ZIPF = 3.3


def real_words(language: str) -> Iterator[tuple[str, str]]:
    """Each common word that is no name, with its base word."""
    code, letters = LANGUAGES[language]
    bases = DefaultDictionaryFactory().get_dictionary(language)
    nouns = {word for word, parts in parts_of_speech(code).items() if parts.most_common(1)[0][0] == "n"}
    for rank, word in enumerate(wordfreq.top_n_list(language, SHORT_RANK)):
        if not re.fullmatch(f"[{letters}]{{2,}}", word) or (len(word) > SHORT and rank >= LONG_RANK):
            continue
        if language != "de":
            yield from [(word, bases[word])] if bases.get(word, "").islower() else []
            continue
        # wordfreq has neither ß nor capitals.
        for form in dict.fromkeys([word.replace("ss", "ß"), word]):
            if bases.get(form, "").islower():
                yield form, bases[form]
            elif (base := bases.get(form.title(), bases.get(form))) in nouns:
                yield form.title(), base


def english_of(language: str, word: str) -> str:
    """The likeliest translation, which shows a word that the rules have missed to be a name or unfit."""
    return next(iter(votes(LANGUAGES[language][0], word, BRIDGES)), "").removeprefix("to ")


def build(language: str) -> None:
    everyday = read_list(language, "everyday")
    read = {*everyday, *rule_words(language, "small-words")}
    offensive = re.compile("|".join(sorted(rule_words(language, "offensive"))))
    peoples, junk = rule_words(language, "peoples"), rule_words(language, "junk")
    unfit_words = {word.lower() for name in ("unfit", "unfit-forms") for word in rule_words(language, name)}
    offensive_english, unfit_english = rule_words("en", "offensive"), rule_words("en", "unfit")
    large = {word.lower(): word for word in read}
    unfit, forms = set(), defaultdict(set)
    for word, base in real_words(language):
        if word.lower() in large or word.lower() in junk:
            continue
        if offensive.fullmatch(word.lower()) or not peoples.isdisjoint([word, word.title(), base]):
            continue
        english = "" if base in read or base.lower() in unfit_words else english_of(language, base)
        if english in offensive_english or re.match("[A-Z][a-z]", english):
            continue
        large[word.lower()] = word
        if english in unfit_english or not unfit_words.isdisjoint([word.lower(), base.lower()]):
            unfit.add(word.lower())
        elif base in read and wordfreq.zipf_frequency(word, language) >= FAMILIAR_ZIPF:
            forms[base.lower()].add(word.lower())
    write_list(language, "large", large.values())
    write_list(language, "unfit", unfit)
    write_list(language, "inflections", (" ".join([base, *sorted(found)]) for base, found in forms.items()))


if __name__ == "__main__":
    for language in LANGUAGES:
        build(language)
