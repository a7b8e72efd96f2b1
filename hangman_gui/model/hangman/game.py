"""A game of hangman: a word list, its rules and its moves. All else is derived from those."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from random import Random
from typing import Self
from unicodedata import name

from hangman_gui.model.errors import IllegalMove, check_whole
from hangman_gui.model.hangman.lexicon import Family, Lexicon, indexed, lexicon_of
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Opponent, Rules, Setup
from hangman_gui.model.hangman.search import perfect_answer
from hangman_gui.model.requests import Request, Stopped, is_small
from hangman_gui.model.words.spelling import BLANK, label
from hangman_gui.model.words.wordlist import WordList, check_game
from hangman_gui.translation import tr


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Turn:
    """A guess, the families that it made, and the one that answered it."""

    letter: str
    kept: Family
    families: tuple[Family, ...] = field(repr=False)

    @property
    def mask(self) -> str:
        return self.kept.mask

    @property
    def hit(self) -> bool:
        return self.kept.reveals(self.letter)

    def dodged(self, most: int) -> list[str]:
        """A word from each of the largest families that were thrown away, and more if there are few."""
        thrown = [family for family in self.families if family is not self.kept][:most]
        rounds = zip_longest(*(family.examples(most) for family in thrown))
        return [word for words in rounds for word in words if word][:most]


def misses_in(turns: Iterable[Turn]) -> int:
    return sum(not turn.hit for turn in turns)


class Hangman:
    """Guess the word, a letter at a time, before the lives run out.

    `rules` that are settled already take the place of the length, lives, opponent and seed.
    """

    def __init__(
        self,
        words: WordList,
        length: int | None = None,
        *,
        lives: int = USUAL_LIVES,
        opponent: str = "cheater",
        seed: int | None = None,
        rules: Rules | None = None,
    ) -> None:
        check_game(words, seed)
        rules = rules or Setup(length, lives, Opponent(opponent)).draw(words, Random(seed))
        check_whole("lives", rules.lives, 1, MOST_LIVES)
        self.words, self.rules = words, rules
        lexicon = _lexicon_with(words, rules.word)
        members = (lexicon.members(rules.pool) or lexicon.everything) & ~lexicon.members(rules.resting)
        self._secret = lexicon.members([rules.word])
        if not members & self._secret:
            raise ValueError(f"{rules.word!r} can't both be drawn and sit out.")
        self.start = Family(lexicon.shape, members, lexicon)
        for letter in rules.given:
            self.start = self._with_secret(self.start.split(letter))
            if not self.start.reveals(letter):
                raise ValueError(f"{letter!r} is given, but is not in {rules.word!r}.")
        self.turns: tuple[Turn, ...] = ()

    @classmethod
    def replay(cls, words: WordList, rules: Rules, moves: Iterable[Sequence[str]] = ()) -> Self:
        """The game after these moves, each a letter and a mask. The opponent is not asked again.

        Rules or moves that do not fit the list raise ValueError or IllegalMove.
        """
        game = cls(words, rules=rules)
        for letter, mask in moves:
            game.apply(letter, mask)
        return game

    @property
    def possible(self) -> Family:
        """The words that fit every answer so far."""
        return self.turns[-1].kept if self.turns else self.start

    @property
    def moves(self) -> tuple[tuple[str, str], ...]:
        return tuple((turn.letter, turn.mask) for turn in self.turns)

    @property
    def mask(self) -> str:
        return self.possible.mask

    @property
    def candidates(self) -> tuple[str, ...]:
        return self.possible.words

    @property
    def guessed(self) -> tuple[str, ...]:
        return tuple(turn.letter for turn in self.turns)

    @property
    def keys(self) -> tuple[str, ...]:
        return self.words.keys

    @property
    def misses(self) -> int:
        return misses_in(self.turns)

    @property
    def lives_left(self) -> int:
        return self.rules.lives - self.misses

    @property
    def status(self) -> Status:
        if BLANK not in self.mask:
            return Status.WON
        return Status.PLAYING if self.lives_left else Status.LOST

    @property
    def answer(self) -> str | None:
        """The word, once the game is over. A cheater only now picks one of those that still fit."""
        if self.status is Status.PLAYING:
            return None
        if self.rules.opponent is Opponent.HONEST:
            return self.rules.word
        return Random(self.rules.word).choice(self.candidates)

    def guess(self, letter: str) -> Turn:
        """Guess a letter, in any case and with any accent, and let the opponent answer."""
        key = self.key_for(letter)
        families = self.possible.split(key)
        return self._add(Turn(key, self._choose(key, families), families))

    def apply(self, letter: str, mask: str) -> Turn:
        """Guess a letter whose answer has been chosen already."""
        key = self.key_for(letter)
        families = self.possible.split(key)
        for family in (self._choose(key, families),) if self.rules.opponent is Opponent.HONEST else families:
            if family.mask == mask:
                return self._add(Turn(key, family, families))
        raise ValueError(f"{mask!r} is no answer to {key!r} here.")

    def undo(self) -> None:
        """Take back the last guess."""
        if not self.turns:
            raise IllegalMove(tr("There is nothing to undo."))
        self.turns = self.turns[:-1]

    def check_playing(self) -> None:
        """Refuse a move after the end."""
        if self.status is not Status.PLAYING:
            raise IllegalMove(tr("The game is over."))

    def key_for(self, letter: str) -> str:
        """The key that plays this letter, if the rules take it now."""
        self.check_playing()
        key = self.words.in_keys(letter) if isinstance(letter, str) else ""
        if len(key) != 1:
            raise IllegalMove(tr("Guess one letter at a time.") if key else tr("Guess a letter."))
        shown = label(key, self.words.language)
        if key not in self.keys:
            refusal = tr("“{letter}” is not one of this list's letters.", letter=shown)
            if key.isalpha() and _script(key) not in map(_script, self.keys):
                cause = tr(
                    "Your keyboard is set to another alphabet: switch its layout, or use the keys on screen."
                )
                refusal = f"{refusal} {cause}"
            raise IllegalMove(refusal)
        if key in self.guessed:
            raise IllegalMove(tr("You have already guessed {letter}.", letter=shown))
        if key in self.rules.given:
            raise IllegalMove(tr("{letter} was given to you: it is shown in all its places.", letter=shown))
        return key

    def _choose(self, key: str, families: tuple[Family, ...]) -> Family:
        if self.rules.opponent is Opponent.HONEST:
            return self._with_secret(families)
        if self.rules.opponent is Opponent.PERFECT:
            return perfect_answer(families, key, self.lives_left)[0]
        return families[0]

    def _with_secret(self, families: tuple[Family, ...]) -> Family:
        return next(family for family in families if family.members & self._secret)

    def _add(self, turn: Turn) -> Turn:
        self.turns += (turn,)
        return turn


async def dealt(words: WordList, rules: Rules) -> Hangman:
    """A new game, whose words the worker has indexed if they are many."""
    lexicon = _lexicon_with(words, rules.word)
    if not (lexicon.is_indexed or is_small(len(lexicon.text))):
        with suppress(Stopped):  # Without a worker, the first guess indexes them.
            await Request(indexed, lexicon)
    return Hangman(words, rules=rules)


def _lexicon_with(words: WordList, word: str) -> Lexicon:
    """The list's words of this one's shape."""
    if (text := words.shapes.get(words.shape_of(word))) is None:
        raise ValueError(f"{word!r} is not in the list.")
    return lexicon_of(text, words.keying)


def _script(letter: str) -> str:
    """LATIN or CYRILLIC, say: the first word of the letter's name in Unicode."""
    return name(letter, "").partition(" ")[0]
