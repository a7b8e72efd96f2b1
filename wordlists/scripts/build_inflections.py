"""Build two files for Wordiff.

en/inflections.txt has each word of Everyday, then its forms and spellings in Large. en/unfit.txt has the
words of Large that the program never offers.
"""

from collections import defaultdict

import wordnet
from build_english import LARGE_SIZE, scowl
from english_forms import COMPARISONS, INFLECTIONS, american_spellings, stems
from files import read_list, rule_words, write_list
from wordfreq import zipf_frequency

LEAST_ZIPF = 2.0  # A rarer form, such as "vasts" or "cabbed", is one that people hardly use.


def can_be(part: str, word: str) -> bool:
    return any(sense.part == part for sense in wordnet.senses().get(word, []))


def is_inflection(form: str, stem: str) -> bool:
    """Whether a stem takes this ending. "Pied" is no form of "pie", nor "whens" of "when"."""
    if form.endswith(("ed", "ing")):
        return can_be("v", stem)
    # WordNet lacks new nouns and the pronouns, so a form that is plainly in use counts too: selfies, ours.
    is_in_use = zipf_frequency(form, "en") >= min(zipf_frequency(stem, "en") - 1.5, 4)
    return can_be("n", stem) or can_be("v", stem) or is_in_use


def bases(form: str) -> set[str]:
    """The words of which this may be a plural, a verb form, a comparative or a superlative."""
    found = {stem for stem in stems(form, INFLECTIONS) if is_inflection(form, stem)}
    found |= {stem for stem in stems(form, COMPARISONS) if can_be("a", stem)}
    return found.union(*(wordnet.irregular_forms(part).get(form, []) for part in "nva"))


def main() -> None:
    familiar, forms = {*read_list("en", "everyday"), *read_list("en", "everyday-gb")}, defaultdict(set)
    large, american = set(read_list("en", "large")), scowl("american", LARGE_SIZE)
    for word in large:
        spellings = {word} if word in american else {word} | (american_spellings(word) & large)
        for base in familiar & (spellings.union(*map(bases, spellings)) - {word}):
            if zipf_frequency(word, "en") >= LEAST_ZIPF:
                forms[base].add(word)
    write_list("en", "inflections", (" ".join([base, *sorted(found)]) for base, found in forms.items()))
    unfit, others = rule_words("en", "unfit"), large - familiar.union(*forms.values())  # "Cured" is no "cur".
    related = {word: {word, *bases(word), *american_spellings(word)} for word in others}
    write_list("en", "unfit", (word for word in large if unfit & related.get(word, {word})))


if __name__ == "__main__":
    main()
