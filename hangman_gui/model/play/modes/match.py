"""Free play of Wordiff: a match of rounds between the same people and computers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import fsum
from random import Random
from typing import Self

from hangman_gui.model.errors import as_cant_deal
from hangman_gui.model.play.actions import Accept, Action, GiveUp, Move, Play, SetForgiving
from hangman_gui.model.play.round import Choices, Context, Result, Round, Summary
from hangman_gui.model.requests import Request, Stop, Stopped, is_small
from hangman_gui.model.storage.saved_games import SavedMatch
from hangman_gui.model.wordiff.computers import Advice, Level, advise, choose_move, perfect_opening
from hangman_gui.model.wordiff.game import Match, Wordiff
from hangman_gui.model.wordiff.graph import Graph, Rarity, is_graded, offered, rarity
from hangman_gui.model.wordiff.review import Review, unjudged
from hangman_gui.model.wordiff.rules import Reason, draw_start, own_start
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

PAUSE = 0.45  # Seconds between one computer's move and another's, so that people can follow.


@dataclass(frozen=True, eq=False, repr=False)
class WordBoard:
    """What both of Wordiff's modes show."""

    words: WordList
    graph: Graph
    played: tuple[str, ...]
    path: tuple[str, ...]  # The words played, as nodes.


@dataclass(frozen=True, eq=False, repr=False)
class MatchBoard(WordBoard):
    match: Match  # With this round counted, if it is over.
    played_by: tuple[str, ...]  # A name for each word played, and "" for the start.
    to_move: str
    passed: str  # Who has just run out of time.
    loser: str | None
    reason: Reason | None
    wrong_word: str  # The entry that was just refused, or that lost the game.
    can_accept: bool  # Whether its only fault is that the list lacks it.
    could_follow: tuple[str, ...]  # After a loss, words that could have been played.
    on_winning_side: bool  # A person who faces Perfect is about to make a first move.
    seconds_used: float
    averages: Mapping[str, float]
    hint: Advice | None
    review: Review  # The bare moves, once the game is over.

    @property
    def speaker(self) -> str:
        """The computer that has lost, is to move or moved last; "" if only people play."""
        names = self.loser or self.to_move, *reversed(self.played_by), *self.match.seats
        return next((name for name in names if self.match.seats.get(name)), "")


class MatchRound(Round[MatchBoard]):
    game_id, id, shape = "wordiff", "free", SavedMatch
    saved: SavedMatch
    hint: Advice | None

    def __init__(self, saved: SavedMatch, words: WordList) -> None:
        super().__init__(saved, words)
        match, self._refused = saved.match, ""
        self.timed, self.turn_limit = bool(match.time_limit or match.turn_limit), match.turn_limit
        players = match.turn_order(saved.first)
        self.game = game = Wordiff(words, players, start=saved.start, time_limit=match.time_limit)
        game.accept(saved.accepted)
        for word, seconds in saved.moves:
            if not word and match.turn_limit and seconds >= match.turn_limit:
                game.pass_turn(seconds)
            else:
                game.apply(word, seconds)
        game.forgiving = match.forgiving  # Only now, since a losing word must replay as one.

    @staticmethod
    def title() -> str:
        return tr("Free play")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, seed = context.words, context.rng.getrandbits(32)
        match = context.choices.match or _last_players(context)
        # A bundled list has a start at once. On any other, each letter may be tried in each place.
        quick = bool(find_bundled(words.list_id)) or is_small(len(words.text) * len(words.keys))
        with as_cant_deal():
            start = await Request(_start, words, context.choices.start, seed, quick=quick)
        accepted = context.games.accepted_words(words.list_id)
        first = match.perfect_seat  # It hands the first move over if that wins.
        return cls(
            SavedMatch(match=match, start=start, seed=seed, moves=[], first=first, accepted=accepted), words
        )

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, match=self.match.after(self.game.loser), start="")

    @property
    def match(self) -> Match:
        return self.saved.match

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
        elif isinstance(move, GiveUp):
            game.give_up(self.turn_seconds)
        self._refused = ""

    async def play_computer(self) -> None:
        game, moves, perfect, seed = self.game, len(self.game.moves), self.match.perfect_seat, self.saved.seed
        pause = PAUSE if moves and self._last_by_a_person() != moves - 1 else 0
        level = self.match.seats[game.to_move] or Level.MEDIUM
        try:
            if moves or perfect is None:
                game.apply(await Request(choose_move, game.graph, game.path, level, seed, pause=pause))
            elif opening := await Request(perfect_opening, game.graph, game.path, seed):
                game.apply(opening)
            else:
                self.saved.first, game.players = 1 - perfect, self.match.turn_order(1 - perfect)
        except Stopped:  # Medium is quick enough to do without the worker.
            game.apply(choose_move(game.graph, game.path, Level.MEDIUM, seed))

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
            self.saved.match = replace(self.match, forgiving=action.forgiving)
            self.game.forgiving = action.forgiving

    async def find_hint(self) -> Advice:
        return await Request(advise, self.game.graph, self.game.path, len(self.game.players))

    def board(self) -> MatchBoard:
        game, loser, moves = self.game, self.game.loser, self.game.moves
        graph, path = game.graph, game.path
        wrong_word = "" if loser else self._refused
        if moves and moves[-1].fault:
            wrong_word = moves[-1].word
        return MatchBoard(
            words=self.words,
            graph=graph,
            played=game.played,
            path=path,
            match=self.match.after(loser),
            played_by=("", *(game.player(n) for n, move in enumerate(moves) if move.word and not move.fault)),
            to_move=game.to_move,
            passed=game.player(len(moves) - 1) if moves and moves[-1].is_pass else "",
            loser=loser,
            reason=game.reason,
            wrong_word=wrong_word,
            can_accept=bool(wrong_word) and game.could_accept(wrong_word),
            could_follow=_could_follow(graph, path) if loser else (),
            on_winning_side=self.saved.first is not None and not (self.begun or self.computer_to_move),
            seconds_used=fsum(move.seconds for move in moves),
            averages=game.averages,
            hint=self.hint,
            review=unjudged(game) if loser else Review((), "", on_time=False),
        )

    def summary(self) -> Summary:
        computers = ",".join(sorted({level.value for level in self.match.seats.values() if level}))
        return Summary(computers or "people", self.game.word, len(self.game.moves))

    def to_saved(self) -> SavedMatch:
        self.saved.moves = [(move.word, move.seconds) for move in self.game.moves]
        self.saved.accepted = self.game.accepted
        return self.saved

    def _last_by_a_person(self) -> int | None:
        """The number, from 0, of the last move that a person made."""
        moves = range(len(self.game.moves))
        return max((move for move in moves if self.game.player(move) in self.match.people), default=None)


def _could_follow(graph: Graph, path: tuple[str, ...]) -> tuple[str, ...]:
    """The familiar words that could be played or, if there are none, the rare."""
    moves = offered(graph, graph.moves(path[-1], path))
    familiar = [node for node in moves if not is_graded(graph) or rarity(graph, node) is not Rarity.RARE]
    return graph.words(familiar or moves)


def _start(words: WordList, own: str, seed: int, stop: Stop) -> str:
    return own_start(words, own) if own else draw_start(words, Random(seed), stop)


def _last_players(context: Context) -> Match:
    """Those of the last match, with no score. A first match is forgiving."""
    if (record := context.games.latest("wordiff", MatchRound.id)) and (saved := record.decoded(SavedMatch)):
        return replace(saved.match, rounds=0, wins={})
    return Match(forgiving=True)
