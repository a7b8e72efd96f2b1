"""What is settled before the first guess, chance included."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from hangman_gui.model.errors import check_whole
from hangman_gui.model.hangman.lexicon import lexicon_of
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trn

USUAL_LIVES, MOST_LIVES = 5, 26
TOPIC_SHARE = 0.6  # A topic is dealt its commonest shapes, up to this share of its words.


class Opponent(StrEnum):
    CHEATER = "cheater"
    HONEST = "honest"
    PERFECT = "perfect"


class Rules(NamedTuple):
    """`word` is drawn by chance. Its shape is the game's, and Honest answers for it."""

    word: str
    lives: int = USUAL_LIVES
    opponent: Opponent = Opponent.CHEATER
    resting: tuple[str, ...] = ()  # Only in old saved games: words of the same shape that sit out.
    pool: tuple[str, ...] = ()  # Only in old daily games: if there are any, only these words take part.
    given: str = ""  # A head start: these letters are shown as `word` has them, and are no guesses.


@dataclass(frozen=True)
class Setup:
    """What the player chooses. No length means any."""

    length: int | None = None
    lives: int = USUAL_LIVES
    opponent: Opponent = Opponent.CHEATER

    def __post_init__(self) -> None:
        check_whole("lives", self.lives, 1, MOST_LIVES)
        if self.length is not None:
            check_whole("length", self.length, 1)

    def draw(self, words: WordList, rng: Random, recent: Sequence[str] = ()) -> Rules:
        """Draw a word at random, avoiding the `recent` ones, latest first: at most half of those to deal."""
        check_length(words, self.length)
        sizes = shapes_to_deal(words, self.length)
        avoided = [word for word in dict.fromkeys(recent) if words.shape_of(word) in sizes]
        while True:
            [shape] = rng.choices(list(sizes), list(sizes.values()))
            word = lexicon_of(words.shapes[shape], words.keying).word(rng.randrange(sizes[shape]))
            if word not in avoided[: sizes.total() // 2]:
                return Rules(word, self.lives, self.opponent)


def shapes_to_deal(words: WordList, length: int | None) -> Counter[str]:
    """The shapes that a game may have, each with its number of words."""
    entry = find_bundled(words.list_id)
    if entry and entry.topic and not length:  # A rare shape would leave a cheater no room.
        common = Counter[str]()
        for shape, size in words.sizes.most_common():
            if common.total() < len(words) * TOPIC_SHARE:
                common[shape] = size
        return common
    lengths = [length] if length else (entry and entry.fair_lengths) or words.lengths
    return Counter({shape: size for shape, size in words.sizes.items() if shape.count(BLANK) in lengths})


def check_length(words: WordList, length: int | None) -> None:
    """Refuse a length that the list lacks, and say which it has."""
    if not words:
        raise ValueError(tr("{name} has no words.", name=words.name))
    if length is not None and length not in words.lengths:
        runs: list[list[int]] = []
        for other in words.lengths:
            if runs and runs[-1][-1] == other - 1:
                runs[-1].append(other)
            else:
                runs.append([other])
        spans = [tr("{low} to {high}", low=run[0], high=run[-1]) if run[1:] else str(run[0]) for run in runs]
        raise ValueError(
            trn(
                "{name} has no word of {n} letter; it has words of {lengths}.",
                "{name} has no word of {n} letters; it has words of {lengths}.",
                length,
                name=words.name,
                lengths=", ".join(spans),
            )
        )
