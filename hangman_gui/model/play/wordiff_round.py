"""A game of Wordiff in a Session, between the people and computers of a match."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import fsum
from typing import Any, Self

from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.play.actions import Action, Move, Play
from hangman_gui.model.play.mode import Mode, Result, Round, Summary
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, items, optional, pairs
from hangman_gui.model.wordiff.computers import Level, choose_move, perfect_opening
from hangman_gui.model.wordiff.game import Wordiff
from hangman_gui.model.wordiff.hints import advise
from hangman_gui.model.wordiff.match import Match
from hangman_gui.model.wordiff.rules import Reason
from hangman_gui.model.wordiff.solver.move_graph import Graph
from hangman_gui.model.words.wordlist import WordList

PAUSE = 0.45  # Seconds between one computer's move and another's, so that people can follow.


@dataclass(frozen=True)
class SetForgiving(Action):
    forgiving: bool


class Accept(Play):
    """Play a word that the list lacks, even one that has just lost. It counts for the rest of the game."""


@dataclass(frozen=True, eq=False, repr=False)
class WordBoard:
    """What both of Wordiff's modes show."""

    words: WordList
    graph: Graph
    played: tuple[str, ...]
    path: tuple[str, ...]  # The words played, as nodes.


@dataclass(frozen=True, eq=False, repr=False)
class WordiffBoard(WordBoard):
    match: Match  # With this round counted, if it is over.
    played_by: tuple[str, ...]  # A name for each word played, and "" for the start.
    to_move: str
    passed: str  # Who has just run out of time.
    loser: str | None
    reason: Reason | None
    wrong_word: str  # The entry that was just refused, or that lost the game.
    can_accept: bool  # Whether its only fault is that the list lacks it.
    could_follow: tuple[str, ...]  # After a loss, the words that could have been played.
    on_winning_side: bool  # A person who faces Perfect is about to make a first move.
    seconds_used: float
    averages: Mapping[str, float]


class WordiffRound(Round):
    has_review = True

    def __init__(
        self, mode: Mode, words: WordList, match: Match, start: str, seed: int, accepted: Iterable[str]
    ) -> None:
        """`seed` is for the computers' moves."""
        super().__init__(mode, words)
        self.match, self._seed, self._refused = match, seed, ""
        self.timed, self.turn_limit = bool(match.time_limit or match.turn_limit), match.turn_limit
        self.game = Wordiff(
            words, match.seats, start=start, forgiving=match.forgiving, time_limit=match.time_limit
        )
        self.game.accept(accepted)
        self._begin_with(match.perfect_seat)  # It hands the first move over if that wins.

    def _begin_with(self, seat: int | None) -> None:
        """Give the first move to this seat or, with None, to the one whose turn it is to begin."""
        self._first, self.game.players = seat, self.match.turn_order(seat)

    @property
    def result(self) -> Result:
        if not (loser := self.game.loser):
            return Result.PLAYING
        if len(self.match.people) != 1:
            return Result.PLAYED
        return Result.LOST if loser in self.match.people else Result.WON

    @property
    def begun(self) -> bool:
        return self._last_by_a_person() is not None

    @property
    def computer_to_move(self) -> bool:
        return bool(self.match.seats[self.game.to_move]) and not self.game.loser

    async def play(self, move: Move) -> None:
        game = self.game
        if isinstance(move, Play):
            self._refused = word = self.words.listed(move.word)
            if isinstance(move, Accept) and game.could_accept(word):
                if game.reason is Reason.NOT_IN_LIST:
                    self.undo()
                game.accept([word])
                self.helped |= any(self.match.seats.values())  # A computer has no say in it.
            game.play(word, seconds=self.turn_seconds)
        else:
            game.give_up(self.turn_seconds)
        self._refused = ""

    async def play_computer(self) -> None:
        game, moves, perfect = self.game, len(self.game.moves), self.match.perfect_seat
        pause = PAUSE if moves and self._last_by_a_person() != moves - 1 else 0
        level = self.match.seats[game.to_move]
        try:
            if moves or perfect is None:
                game.apply(await Request(choose_move, game.graph, game.path, level, self._seed, pause=pause))
            elif opening := await Request(perfect_opening, game.graph, game.path, self._seed):
                game.apply(opening)
            else:
                self._begin_with(1 - perfect)
        except Stopped:  # Medium is quick enough to do without the worker.
            game.apply(choose_move(game.graph, game.path, Level.MEDIUM, self._seed))

    def pass_turn(self) -> None:
        self.game.pass_turn(self.turn_seconds)
        self._refused = ""

    def undo(self) -> None:
        """Go back to before the last move that a person made. The game's clock gets no time back."""
        for move in self.game.moves[self._last_by_a_person() :]:
            self.game.undo()
            self.turn_seconds += move.seconds
        self._refused = ""
        if self.turn_limit:
            self.turn_seconds = 0

    def adjust(self, action: Action) -> None:
        if isinstance(action, SetForgiving):
            self.match = replace(self.match, forgiving=action.forgiving)
            self.game.forgiving = action.forgiving
            self.mode = self.mode.with_choices({"match": self.match})

    def hint(self) -> Request[Any]:
        return Request(advise, self.game.graph, self.game.path, len(self.game.players))

    def board(self) -> WordiffBoard:
        game, loser, moves = self.game, self.game.loser, self.game.moves
        wrong_word = "" if loser else self._refused
        if moves and moves[-1].fault:
            wrong_word = moves[-1].word
        return WordiffBoard(
            words=self.words,
            graph=game.graph,
            played=game.played,
            path=game.path,
            match=self.match.after(loser),
            played_by=("", *(game.player(n) for n, move in enumerate(moves) if move.word and not move.fault)),
            to_move=game.to_move,
            passed=game.player(len(moves) - 1) if moves and moves[-1].is_pass else "",
            loser=loser,
            reason=game.reason,
            wrong_word=wrong_word,
            can_accept=bool(wrong_word) and game.could_accept(wrong_word),
            could_follow=game.legal_moves() if loser else (),
            on_winning_side=self._first is not None and not (self.begun or self.computer_to_move),
            seconds_used=fsum(move.seconds for move in moves),
            averages=game.averages,
        )

    def summary(self) -> Summary:
        computers = ",".join(sorted({level.value for level in self.match.seats.values() if level}))
        return Summary(computers or "people", self.game.word, len(self.game.moves))

    def encode(self) -> Saved:
        return {
            "start": self.game.played[0],
            "first": self._first,
            "moves": [[move.word, move.seconds] for move in self.game.moves],
            "accepted": self.game.accepted,
            "seed": self._seed,
        }

    @classmethod
    def decode(cls, mode: Mode, match: Match, saved: Saved, words: WordList) -> Self:
        start, seed = field(saved, "start", str), field(saved, "seed", int)
        played = cls(mode, words, match, start, seed, items(saved, "accepted", str))
        played._begin_with(optional(saved, "first", int))
        game = played.game
        game.forgiving = False  # A losing word must replay as one.
        for word, seconds in pairs(saved, "moves", str, float):
            if not word and match.turn_limit and seconds >= match.turn_limit:
                game.pass_turn(seconds)
            else:
                game.apply(word, seconds)
        game.forgiving = match.forgiving
        return played

    def _last_by_a_person(self) -> int | None:
        """The number, from 0, of the last move that a person made."""
        moves = range(len(self.game.moves))
        return max((move for move in moves if self.game.player(move) in self.match.people), default=None)
