"""What is settled before the first guess, chance included."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from hangman_gui.model.errors import check_whole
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
    resting: tuple[str, ...] = ()  # Words of the same shape that sit this game out.
    pool: tuple[str, ...] = ()  # If there are any, only these words of the shape take part.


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
        """Draw a word at random. The `recent` answers, latest first, sit out: at most half of the words."""
        check_length(words, self.length)
        sizes = shapes_to_deal(words, self.length)
        shapes = {word: words.shape_of(word) for word in recent if word in words}
        dealt = [word for word in shapes if shapes[word] in sizes]
        resting = set(dealt[: sizes.total() // 2])
        fresh = sizes - Counter(shapes[word] for word in resting)
        [shape] = rng.choices(list(fresh), list(fresh.values()))
        word = rng.choice([word for word in words.shapes[shape].split("\n") if word not in resting])
        benched = tuple(sorted(word for word in resting if shapes[word] == shape))
        return Rules(word, self.lives, self.opponent, benched)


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
