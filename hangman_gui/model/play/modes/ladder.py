"""Word ladders: one player gets from a start word to a goal by Wordiff's moves."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from hangman_gui.model.cancellation import Stop, Stopped
from hangman_gui.model.errors import IllegalMove, check_whole
from hangman_gui.model.play.actions import Move, Play
from hangman_gui.model.play.mode import Context, Mode, Result, Round, Summary
from hangman_gui.model.play.wordiff_round import WordBoard
from hangman_gui.model.play.worker_request import CantDeal, Request, as_cant_deal
from hangman_gui.model.storage.codec import Damaged, Saved, field, items, parse
from hangman_gui.model.wordiff.ladders import PARS, Ladders, best_ladders, deal_ladder, own_ladder
from hangman_gui.model.wordiff.rules import checked_move
from hangman_gui.model.wordiff.solver.move_graph import graph_of
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr


class AskDistance(Move):
    """Ask how far the goal still is. The game then counts as helped."""


@dataclass(frozen=True, eq=False, repr=False)
class LadderBoard(WordBoard):
    dealt: Ladders
    remaining: Ladders | None  # The ways on from here, if the player has asked.
    dead_end: bool

    @property
    def goal(self) -> str:
        return self.dealt.par[-1]

    @property
    def steps(self) -> int:
        return len(self.played) - 1

    @property
    def par(self) -> int:
        return len(self.dealt.par) - 1

    @property
    def best(self) -> tuple[str, ...]:
        """The ladder to show at the end: par's, or the shortest of all for a player who has made par."""
        made_par = self.path[-1] == self.words.in_keys(self.goal) and self.steps <= self.par
        return self.dealt.shortest if made_par else self.dealt.par


@dataclass(frozen=True)
class LadderPlay(Mode):
    id: ClassVar[str] = "ladder"
    choices: ClassVar[tuple[str, ...]] = ("level", "ends")

    level: int = 4  # The par to deal.
    ends: tuple[str, str] | None = None  # The player's own start and goal, for one game.

    @classmethod
    def first(cls, context: Context) -> Self:
        if record := context.games.latest("wordiff", cls.id):
            with suppress(ValueError):
                return cls(_decode_level(parse(record.state)))
        return cls()

    async def deal(self, context: Context) -> "LadderRound":
        words, seed = context.words, context.rng.getrandbits(32)
        accepted = context.games.accepted_words(words.list_id)
        dealt = await Request(self._find_ladders, words, accepted, seed)
        return LadderRound(LadderPlay(self.level), words, dealt, accepted)

    def _find_ladders(self, words: WordList, accepted: tuple[str, ...], seed: int, stop: Stop) -> Ladders:
        graph = graph_of(words, accepted)
        if self.ends:
            with as_cant_deal():
                return own_ladder(words, graph, self.ends, stop)
        if (dealt := deal_ladder(graph, self.level, Random(seed), stop)).par:
            return dealt
        raise CantDeal(
            tr("{list} has no ladders: no two of its words are one letter apart.", list=words.name)
        )

    def encode(self) -> Saved:
        return {"level": self.level}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> "LadderRound":
        dealt = Ladders(items(saved, "par", str), items(saved, "shortest", str))
        played = LadderRound(cls(_decode_level(saved)), words, dealt, items(saved, "accepted", str))
        if any(len(way) < 2 or any(words.in_keys(word) not in played.graph for word in way) for way in dealt):
            raise Damaged("a ladder is not of this list")
        for word in items(saved, "moves", str):
            played.apply(word or None)
        return played


class LadderRound(Round):
    def __init__(self, mode: Mode, words: WordList, dealt: Ladders, accepted: tuple[str, ...]) -> None:
        super().__init__(mode, words)
        self.graph, self._dealt, self._accepted = graph_of(words, accepted), dealt, accepted
        self._moves: list[str] = []  # An empty one is giving up.
        self._remaining: Ladders | None = None

    @property
    def _played(self) -> tuple[str, ...]:
        return (self._dealt.par[0], *filter(None, self._moves))

    @property
    def _path(self) -> tuple[str, ...]:
        return tuple(map(self.words.in_keys, self._played))

    @property
    def _goal(self) -> str:
        return self.words.in_keys(self._dealt.par[-1])

    @property
    def result(self) -> Result:
        if "" in self._moves:
            return Result.LOST
        return Result.WON if self._path[-1] == self._goal else Result.PLAYING

    @property
    def begun(self) -> bool:
        return bool(self._moves)

    async def play(self, move: Move) -> None:
        if not isinstance(move, AskDistance):
            self.apply(move.word if isinstance(move, Play) else None)
        elif not self.result:
            try:
                self._remaining, self.helped = await self.hint(), True
            except Stopped:
                raise IllegalMove(tr("No hint was found.")) from None

    def apply(self, typed: str | None) -> None:
        """Play a word, or with None give up. A wrong word is always refused."""
        if self.result:
            raise IllegalMove(tr("The game is over."))
        self._moves.append("" if typed is None else checked_move(self.words, self.graph, self._played, typed))
        self._remaining = None

    def undo(self) -> None:
        self._moves.pop()
        self._remaining = None

    def hint(self) -> Request[Any]:
        return Request(best_ladders, self.graph, self._path, self._goal)

    def board(self) -> LadderBoard:
        path = self._path
        dead_end = not self.graph.moves(path[-1], path)
        return LadderBoard(self.words, self.graph, self._played, path, self._dealt, self._remaining, dead_end)

    def summary(self) -> Summary:
        par = self._dealt.par
        return Summary("", f"{par[0]} → {par[-1]}", len(self._moves))

    def encode(self) -> Saved:
        par, shortest = self._dealt
        return {"par": par, "shortest": shortest, "moves": self._moves, "accepted": self._accepted}


def _decode_level(saved: Saved) -> int:
    check_whole("level", level := field(saved, "level", int), PARS[0], PARS[-1])
    return level
