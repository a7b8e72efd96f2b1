"""Word ladders: one player gets from a start word to a goal by Wordiff's moves."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from hangman_gui.model.errors import CantDeal, IllegalMove, as_cant_deal
from hangman_gui.model.play.actions import AskDistance, GiveUp, Move, Play
from hangman_gui.model.play.modes.match import WordBoard
from hangman_gui.model.play.round import Choices, Context, Result, Round, Summary
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.model.storage.saved_games import SavedLadder
from hangman_gui.model.wordiff.graph import graph_of
from hangman_gui.model.wordiff.ladders import Ladders, best_ladders, deal_ladder, own_ladder
from hangman_gui.model.wordiff.rules import checked_move
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

FIRST_LEVEL = 4


@dataclass(frozen=True, eq=False, repr=False)
class LadderBoard(WordBoard):
    dealt: Ladders
    dead_end: bool
    hint: Ladders | None  # The ways on from here, if the player has asked for a hint,
    remaining: Ladders | None  # or how far the goal is.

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


class Ladder(Round[LadderBoard]):
    game_id, id, shape = "wordiff", "ladder", SavedLadder
    saved: SavedLadder
    hint: Ladders | None

    def __init__(self, saved: SavedLadder, words: WordList) -> None:
        super().__init__(saved, words)
        self.graph = graph_of(words, saved.accepted)
        if any(words.in_keys(word) not in self.graph for word in (*saved.par, *saved.shortest)):
            raise ValueError("The ladder is not of this list.")
        self._remaining: Ladders | None = None
        moves, saved.moves = saved.moves, []
        for word in moves:
            self._step(word or None)

    @staticmethod
    def title() -> str:
        return tr("Word ladder")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, level = context.words, context.choices.level or _last_level(context)
        graph = graph_of(words, accepted := context.games.accepted_words(words.list_id))
        if ends := context.choices.ends:
            with as_cant_deal():
                par, shortest = await Request(own_ladder, words, graph, ends)
        else:
            par, shortest = await Request(deal_ladder, graph, level, Random(context.rng.getrandbits(32)))
        if not par:
            raise CantDeal(
                tr("{list} has no ladders: no two of its words are one letter apart.", list=words.name)
            )
        return cls(SavedLadder(level=level, par=par, shortest=shortest, moves=[], accepted=accepted), words)

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, level=self.saved.level, ends=None)

    @property
    def _played(self) -> tuple[str, ...]:
        return (self.saved.par[0], *filter(None, self.saved.moves))

    @property
    def _path(self) -> tuple[str, ...]:
        return tuple(map(self.words.in_keys, self._played))

    @property
    def _goal(self) -> str:
        return self.words.in_keys(self.saved.par[-1])

    @property
    def result(self) -> Result:
        if "" in self.saved.moves:
            return Result.LOST
        return Result.WON if self._path[-1] == self._goal else Result.PLAYING

    @property
    def begun(self) -> bool:
        return bool(self.saved.moves)

    async def play(self, move: Move) -> None:
        if isinstance(move, Play | GiveUp):
            self._step(move.word if isinstance(move, Play) else None)
        elif isinstance(move, AskDistance) and not self.result:
            try:
                self._remaining, self.helped = await self.find_hint(), True
            except Stopped:
                raise IllegalMove(tr("No hint was found.")) from None

    def _step(self, typed: str | None) -> None:
        """Play a word, or with None give up. A wrong word is always refused."""
        if self.result:
            raise IllegalMove(tr("The game is over."))
        word = "" if typed is None else checked_move(self.words, self.graph, self._played, typed)
        self.saved.moves.append(word)
        self._remaining = None

    def undo(self) -> None:
        self.saved.moves.pop()
        self._remaining = None

    async def find_hint(self) -> Ladders:
        return await Request(best_ladders, self.graph, self._path, self._goal)

    def board(self) -> LadderBoard:
        path, dealt = self._path, Ladders(self.saved.par, self.saved.shortest)
        dead_end = not self.graph.moves(path[-1], path)
        return LadderBoard(
            self.words, self.graph, self._played, path, dealt, dead_end, self.hint, self._remaining
        )

    def summary(self) -> Summary:
        return Summary("", f"{self.saved.par[0]} → {self.saved.par[-1]}", len(self.saved.moves))


def _last_level(context: Context) -> int:
    record = context.games.latest("wordiff", Ladder.id)
    return saved.level if record and (saved := record.decoded(SavedLadder)) else FIRST_LEVEL
