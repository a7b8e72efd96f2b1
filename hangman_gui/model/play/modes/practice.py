"""Practice: rounds of a few words against Honest, with their clues, chosen by Leitner's boxes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules, Setup
from hangman_gui.model.play.hangman_round import HangmanRound
from hangman_gui.model.play.mode import Context, Mode, Result
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, items, optional
from hangman_gui.model.storage.players import Card
from hangman_gui.model.words.wordlist import WordList

ROUND = 20  # The most words in one round.
GAP = 3  # A missed word comes back after this many others.
QUICK = 20_000  # A round is planned within a frame on a list of fewer words.


@dataclass(frozen=True)
class Practice(Mode):
    """It holds only the round in play. What the player knows of each word is in `Games.cards`."""

    id: ClassVar[str] = "practice"
    choices: ClassVar[tuple[str, ...]] = ("lives",)
    series: ClassVar[bool] = True
    per_list: ClassVar[bool] = True

    lives: int = USUAL_LIVES
    planned_on: tuple[str, str] = ("", "")  # The list's id and digest.
    day: int = 0  # When the round was planned; 0 if none has been, as in a practice of format 1.
    word: str = ""  # The one in play.
    to_come: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # In this round.
    known: int = 0  # How many words of the list.
    graded: bool | None = None  # Whether the word was won unaided when its game first ended.
    previous: str = ""  # The word just played, with which the next round must not open.

    @property
    def round_is_over(self) -> bool:
        return bool(self.day) and self.graded is not None and not self.to_come

    async def deal(self, context: Context) -> HangmanRound:
        words, today, mode = context.words, context.today.toordinal(), self
        source = words.list_id, words.digest
        if self.word not in words or (self.planned_on, self.day) != (source, today):
            cards, seed = context.games.cards.of_list(words.list_id), context.rng.getrandbits(32)
            quick = len(words) < QUICK
            chosen, known = await Request(plan, words, cards, today, self.previous, seed, quick=quick)
            mode = Practice(self.lives, source, today, chosen[0], tuple(chosen[1:]), known=known)
        game = Hangman.replay(words, Rules(mode.word, self.lives, Opponent.HONEST))
        return _with_clue(HangmanRound(mode, words, game))

    def settle(self, played: HangmanRound, context: Context) -> Self:
        """Move the word's card when its game first ends. An undo after that changes nothing."""
        if not played.result or self.graded is not None:
            return self
        cards, list_id = context.games.cards, played.words.list_id
        known, before = played.result is Result.WON and not played.helped, cards.of_word(list_id, self.word)
        card = (Card() if self.word in self.missed else before).after(known, context.today.toordinal())
        cards.put(list_id, self.word, card)
        mode = replace(self, graded=known, known=self.known + known - bool(before.box))
        return mode if known else mode._missing_word()

    def after(self, played: HangmanRound) -> Mode:
        """A word that is skipped unseen is dropped from the round. One that is given up is missed."""
        mode = self._missing_word() if (played.begun or played.helped) and self.graded is None else self
        word, *to_come = mode.to_come or [""]
        return replace(mode, word=word, to_come=tuple(to_come), graded=None, previous=self.word)

    def _missing_word(self) -> Self:
        """The word comes back once in this round, but never straight after its answer was seen."""
        if self.word in self.missed:
            return self
        again = self.to_come and (*self.to_come[:GAP], self.word, *self.to_come[GAP:])
        return replace(self, to_come=again, missed=(*self.missed, self.word))

    def encode(self) -> Saved:
        place: Saved = {"day": self.day, "to_come": self.to_come, "missed": self.missed}
        place |= {"known": self.known, "graded": self.graded}
        return {"setup": {"lives": self.lives}, "practice": place}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> HangmanRound:
        stored = field(saved, "practice", dict)
        mode = cls(
            lives=Setup(lives=field(field(saved, "setup", dict), "lives", int)).lives,
            planned_on=(words.list_id, words.digest),
            day=field(stored, "day", int, 0),
            word=field(field(saved, "rules", dict), "word", str),
            to_come=items(stored, "to_come", str),
            missed=items(stored, "missed", str),
            known=field(stored, "known", int),
            graded=optional(stored, "graded", bool),
        )
        return _with_clue(HangmanRound.decode(mode, saved, words))


def plan(
    words: WordList, cards: Mapping[str, Card], today: int, previous: str, seed: int, stop: Stop
) -> tuple[list[str], int]:
    """The words of a round, and how many of the list are known.

    First come the words that are due, the least known first, and then new ones. If there are neither,
    the round is of those that will be due soonest.
    """
    rng = Random(seed)
    seen = [word for word in words if word in cards]
    rng.shuffle(seen)
    due = sorted((word for word in seen if cards[word].due <= today), key=cards.__getitem__)
    new = [word for word in words if word not in cards]
    chosen = (due + rng.sample(new, min(len(new), ROUND))) or sorted(seen, key=lambda word: cards[word].due)
    if chosen[0] == previous:
        chosen.insert(GAP, chosen.pop(0))
    return chosen[:ROUND], sum(cards[word].box > 0 for word in seen)


def _with_clue(played: HangmanRound) -> HangmanRound:
    played.clue_shown = True
    return played
