"""Practice: rounds of words that Leitner's boxes choose. Each is met as hangman, and later typed whole."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import Self

from hangman_gui.model.errors import CantDeal, IllegalMove
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.actions import Action, Cover, GiveUp, Move, Play
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.round import Choices, Context, Result, Summary
from hangman_gui.model.requests import Request, Stop, is_small
from hangman_gui.model.storage.players import GAPS, Card
from hangman_gui.model.storage.saved_games import SavedPractice, SavedRules, Stage, Step
from hangman_gui.model.words import meanings
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.model.words.writing import (
    aligned,
    as_written,
    bare,
    has_translations,
    list_of_one,
    translations,
)
from hangman_gui.translation import tr, trc

ROUND = 20  # The most words in one round.
GAP = 3  # A word comes back after this many others.
SEARCHED = 500  # The most words among which a round of translations is sought.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PracticeBoard(HangmanBoard):
    word_list: WordList  # The one that is practised. A translation is played on a list of its own.
    backwards: bool
    word: str  # As that list has it.
    spelling: str  # What is to be written, with any article.
    writing: bool  # It is typed whole, and not guessed by its letters.
    looking: bool  # It is in sight, until the player covers it.
    wants_article: bool
    mistakes: list[tuple[str, str]]  # A wrong spelling against the right one, letter by letter.
    stages: tuple[Stage | None, ...]  # Of each word of the round. None is one that has yet to be met.
    comes_back: bool  # Later in this round.
    round_is_over: bool
    to_work_on: tuple[str, ...]  # The words of the round that were missed, or have not been written.


class Practice(HangmanRound[PracticeBoard]):
    """One step of a round. When each word is next due is in `Games.cards`."""

    id, shape, series, per_list = "practice", SavedPractice, True, True
    has_review = False
    saved: SavedPractice

    def __init__(self, saved: SavedPractice, words: WordList) -> None:
        self.word = saved.translated or saved.rules.word
        saved.answers, saved.clue_shown = saved.answers or (meanings.with_article(words, self.word),), True
        super().__init__(saved, words, list_of_one(saved.answers[0]) if saved.translated else words)
        self.has_hints, self._covered = not saved.writing, False

    @staticmethod
    def title() -> str:
        return trc("mode", "Practice")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        """The round's next step or, on another day, list or direction, the first of a new round."""
        words, choices, today = context.words, context.choices, context.today.toordinal()
        cards, previous = context.games.cards, last.word if last else ""
        backwards = choices.backwards and has_translations(words)
        if choices.afresh:
            cards.forget(words.list_id)
        if last and choices.known:
            known = Card(len(GAPS) - 1, today + GAPS[-1])
            cards.put(last.words.list_id, _card_name(previous, bool(last.saved.translated)), known)
        coming, stages, missed, characters = list[str](), dict[str, Stage](), tuple[str, ...](), ""
        if last and last._is_of(words, today, backwards) and not choices.afresh:
            saved, dropped = last.saved, previous if choices.known else ""
            coming = [word for word in (previous,) * context.replaces + saved.to_come if word != dropped]
            stages = {word: stage for word, stage in saved.stages.items() if word != dropped}
            missed, characters = tuple(word for word in saved.missed if word != dropped), saved.characters
        if not (coming and _answers(words, coming[0], backwards)):
            facts = words, cards.of_list(words.list_id), backwards, today, previous
            quick = is_small(len(words.text)) and not backwards
            coming, characters = await Request(plan, *facts, context.rng.getrandbits(32), quick=quick)
            stages, missed = {}, ()
        word, answers = coming[0], _answers(words, coming[0], backwards)
        hidden = next(iter(list_of_one(answers[0]))) if backwards else word
        saved = SavedPractice(
            rules=SavedRules(hidden, choices.practice_lives, Opponent.HONEST),
            moves=[],
            translated=word if backwards else "",
            answers=answers,
            writing=word in stages,
            day=today,
            to_come=tuple(coming[1:]),
            stages=stages,
            missed=missed,
            characters=characters,
        )
        return await cls.replay(saved, words)

    def _is_of(self, words: WordList, day: int, backwards: bool) -> bool:
        own = self.words.list_id, self.words.digest, self.saved.day, bool(self.saved.translated)
        return own == (words.list_id, words.digest, day, backwards)

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, backwards=bool(self.saved.translated), known=False, afresh=False)

    @property
    def result(self) -> Result:
        if (typed := self.saved.typed) is None:
            return super().result
        return Result.WON if self._is_right(typed) else Result.LOST

    @property
    def begun(self) -> bool:
        return super().begun or self.saved.typed is not None

    @property
    def undoable(self) -> bool:
        return self.begun and not self.saved.writing

    @property
    def answer(self) -> str:
        return self.game.rules.word if self.result else ""

    async def play(self, move: Move) -> None:
        if self.result or not self.saved.writing or isinstance(move, GiveUp):
            await super().play(move)
        elif isinstance(move, Play):
            self._check(typed := " ".join(move.word.split())[: 2 * LONGEST])
            self.saved.typed = typed

    def _is_right(self, typed: str) -> bool:
        """A translation is right with or without its article."""
        form, language = bare if self.saved.translated else as_written, self.game.words.language
        return form(typed, language) in (form(answer, language) for answer in self.saved.answers)

    def _check(self, typed: str) -> None:
        """Refuse, at no cost, what is neither right nor a wrong spelling."""
        words = self.words
        if not (written := as_written(typed, words.language)):
            raise IllegalMove(tr("Type the whole word, and then press Enter."))
        if self.saved.translated or self._is_right(typed):
            return
        if written == bare(self.saved.answers[0], words.language):
            raise IllegalMove(tr("That is not quite all: write the little word before it too."))
        if (clue := words.own_clue(self.word)) and clue == words.own_clue(typed):
            raise IllegalMove(tr("That fits too, but another word of the list is wanted."))

    def adjust(self, action: Action) -> None:
        self._covered |= isinstance(action, Cover)

    def abandon(self) -> None:
        """A word that is skipped untried only leaves the round. One that was tried is missed."""
        self.saved.gave_up = self.begun or self.helped

    def settle(self, context: Context) -> None:
        """Grade the step when it first ends. An undo after that changes nothing."""
        saved, word, cards = self.saved, self.word, context.games.cards
        if not self.result or saved.graded is not None:
            return
        saved.graded = right = self.result is Result.WON and not self.helped
        if saved.writing or not right:  # Hangman can send a card back, but only writing moves it on.
            name = self.words.list_id, _card_name(word, bool(saved.translated))
            cards.put(*name, cards.of_word(*name).after(right, context.today.toordinal()))
        if not (right or word in saved.missed):
            saved.missed += (word,)
        # A wrong spelling gets one more try, but never straight after the right one was seen.
        if not saved.writing or (not right and saved.stages.get(word) is Stage.MET and saved.to_come):
            place = GAP if len(saved.to_come) >= 2 * GAP else len(saved.to_come)
            saved.to_come = (*saved.to_come[:place], word, *saved.to_come[place:])
        saved.stages[word] = (Stage.WRITTEN if right else Stage.WRONG) if saved.writing else Stage.MET

    def board(self) -> PracticeBoard:
        saved, words, board = self.saved, self.words, self.position()
        spelling, language = saved.answers[0], board.words.language
        right = as_written(spelling, language)
        if saved.translated:  # A picture would be the answer.
            picture = self.result and meanings.picture(words, self.word)
            board = replace(board, clue=meanings.with_article(words, self.word), picture=picture or b"")
        # A dictionary's meaning of a word on the user's list may fit many words, or be of another sense.
        bundled = find_bundled(words.list_id) and (board.clue or board.picture)
        is_cued = saved.translated or words.own_clue(self.word) or bundled
        mistakes = []
        if saved.typed and self.result is Result.LOST:
            mistakes = aligned(as_written(saved.typed, language), right)
        in_round = dict.fromkeys([*saved.stages, self.word, *saved.to_come])
        unwritten = [word for word, stage in saved.stages.items() if stage is not Stage.WRITTEN]
        if saved.writing:  # There is a key for all that the round's words are written with.
            board = replace(board, words=copy(board.words))
            board.words.keys = tuple(sorted({*board.words.keys, *saved.characters, *right} - {" "}))
        return PracticeBoard(
            **vars(replace(board, won=self.result is Result.WON, private=True)),
            word_list=words,
            backwards=bool(saved.translated),
            word=self.word,
            spelling=spelling,
            writing=saved.writing,
            looking=saved.writing and not (is_cued or self._covered or self.result),
            wants_article=not saved.translated and spelling != words.shown(self.word),
            mistakes=mistakes,
            stages=tuple(map(saved.stages.get, in_round)),
            comes_back=self.word in saved.to_come,
            round_is_over=bool(self.result) and not saved.to_come,
            to_work_on=tuple(dict.fromkeys([*saved.missed, *unwritten])),
        )

    def summary(self) -> Summary:
        saved, summary = self.saved, super().summary()
        if saved.translated:
            step = Step.TYPED_TRANSLATION if saved.writing else Step.TRANSLATION
        else:
            step = Step.TYPED if saved.writing else Step.HANGMAN
        word, moves = self.word if self.result else summary.word, summary.moves + (saved.typed is not None)
        return Summary(step.value, word, moves, summary.misses)


def plan(
    words: WordList,
    cards: Mapping[str, Card],
    backwards: bool,
    today: int,
    previous: str,
    seed: int,
    stop: Stop,
) -> tuple[list[str], str]:
    """The words of a round, and the characters that they are written with.

    First come the words that are due, the least known first, and then new ones. If there are neither,
    the round is of those that will be due soonest.
    """
    rng = Random(seed)
    own = {word: card for word in words if (card := cards.get(_card_name(word, backwards)))}
    seen, new = rng.sample(list(own), len(own)), [word for word in words if word not in own]
    due = sorted((word for word in seen if own[word].due <= today), key=own.__getitem__)
    wanted = chain(due, rng.sample(new, min(len(new), SEARCHED)))
    for candidates in wanted, sorted(seen, key=lambda word: own[word].due):
        usable = (word for word in islice(candidates, SEARCHED) if _answers(words, word, backwards))
        if chosen := list(islice(usable, ROUND)):
            if chosen[0] == previous:
                chosen.insert(GAP, chosen.pop(0))
            spellings = "".join(_answers(words, word, backwards)[0] for word in chosen)
            return chosen, "".join(sorted(set(as_written(spellings, words.language))))
    raise CantDeal(tr("This list has no translations to practise."))


def _answers(words: WordList, word: str, backwards: bool) -> tuple[str, ...]:
    """What may be written for a word. There is nothing if the list lacks it, or a translation of it."""
    if word not in words:
        return ()
    return translations(words, word) if backwards else (meanings.with_article(words, word),)


def _card_name(word: str, backwards: bool) -> str:
    """Each direction has its own cards."""
    return f"{word}\t{Step.TRANSLATION}" if backwards else word
