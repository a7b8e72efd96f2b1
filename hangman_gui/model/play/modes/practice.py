"""Practice: rounds of a few words against Honest, with their clues, chosen by Leitner's boxes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.round import Choices, Context, Control, Result
from hangman_gui.model.requests import Request, is_small
from hangman_gui.model.storage.players import Card
from hangman_gui.model.storage.saved_games import SavedPractice, SavedRules
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import trc

ROUND = 20  # The most words in one round.
GAP = 3  # A missed word comes back after this many others.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PracticeBoard(HangmanBoard):
    known: int  # How many words of the list.
    to_go: int | None  # In this round, with this word until it is over. None if no round was planned.
    missed: tuple[str, ...]  # In this round.
    graded: bool | None  # Whether the word was won unaided when its game first ended.

    @property
    def round_is_over(self) -> bool:
        return self.to_go == 0


class Practice(HangmanRound[PracticeBoard]):
    """It holds only the round in play. What the player knows of each word is in `Games.cards`."""

    id, shape, series, per_list = "practice", SavedPractice, True, True
    saved: SavedPractice

    def __init__(self, saved: SavedPractice, words: WordList) -> None:
        super().__init__(saved, words)
        saved.clue_shown = True

    @staticmethod
    def title() -> str:
        return trc("mode", "Practice")

    @staticmethod
    def controls(choices: Choices) -> Control:
        return Control.LIVES

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        """The round's next word or, on another day or list, the first of a new round."""
        words, today = context.words, context.today.toordinal()
        previous, coming, missed, known = "", list[str](), tuple[str, ...](), 0
        if last:
            previous, missed, known = last.game.rules.word, last.saved.missed, last.saved.known
            if (last.words.list_id, last.words.digest, last.saved.day) == (
                words.list_id,
                words.digest,
                today,
            ):
                coming = [previous] * context.replaces + list(last.saved.to_come)
        if not (coming and coming[0] in words):
            cards, seed = context.games.cards.of_list(words.list_id), context.rng.getrandbits(32)
            quick, missed = is_small(len(words.text)), ()
            coming, known = await Request(plan, words, cards, today, previous, seed, quick=quick)
        rules = SavedRules(coming[0], context.choices.lives or USUAL_LIVES, Opponent.HONEST)
        to_come = tuple(coming[1:])
        return await cls.replay(
            SavedPractice(rules=rules, moves=[], day=today, to_come=to_come, missed=missed, known=known),
            words,
        )

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, lives=self.game.rules.lives)

    def abandon(self) -> None:
        """A word that is skipped unseen only leaves the round. One that was tried is missed."""
        self.saved.gave_up = self.begun or self.helped

    def settle(self, context: Context) -> None:
        """Move the word's card when its game first ends. An undo after that changes nothing."""
        saved, word, cards = self.saved, self.game.rules.word, context.games.cards
        if not self.result or saved.graded is not None:
            return
        known, before = self.result is Result.WON and not self.helped, cards.of_word(self.words.list_id, word)
        card = (Card() if word in saved.missed else before).after(known, context.today.toordinal())
        cards.put(self.words.list_id, word, card)
        saved.graded, saved.known = known, saved.known + known - bool(before.box)
        if not (known or word in saved.missed):
            # It comes back once in this round, but never straight after its answer was seen.
            saved.to_come = saved.to_come and (*saved.to_come[:GAP], word, *saved.to_come[GAP:])
            saved.missed += (word,)

    def board(self) -> PracticeBoard:
        saved = self.saved
        to_go = len(saved.to_come) + (not self.result) if saved.day else None
        return PracticeBoard(
            **vars(self.position()), known=saved.known, to_go=to_go, missed=saved.missed, graded=saved.graded
        )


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
