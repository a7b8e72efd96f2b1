"""The review of a finished game of Wordiff or ladder, move by move."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from hangman_gui.model.requests import Stop
from hangman_gui.model.wordiff.game import Move, Wordiff
from hangman_gui.model.wordiff.graph import Graph, offered, rarity
from hangman_gui.model.wordiff.ladders import best_ladders
from hangman_gui.model.wordiff.matching import winning
from hangman_gui.model.wordiff.rules import Reason

# For each step of a ladder: a word nearer the goal, "" if none was, or None if the goal was out of reach.
Detours = tuple[str | None, ...]


class Step(NamedTuple):
    """A move, and its verdicts for the player who made it. They are None until they are worked out."""

    player: str
    move: Move
    replies: int
    could_win: bool | None = None  # Before the move.
    can_win: bool | None = None  # After it.
    better: tuple[str, ...] = ()  # If it threw a win away, the words that kept it, the most familiar first.

    @property
    def is_slip(self) -> bool:
        """Whether it threw a win away."""
        return bool(self.could_win) and not self.can_win


class Review(NamedTuple):
    steps: tuple[Step, ...]
    loser: str
    on_time: bool  # The game's clock ran out, so no move lost it.
    judged: bool = False  # Whether every step has its verdicts.
    losing: int | None = None  # The number, from 0, of the loser's last slip, or else of a wrong word.


def unjudged(game: Wordiff) -> Review:
    """The bare moves of a finished game, which need no search."""
    path, steps, length = game.path, [], 1
    for number, move in enumerate(game.moves):
        length += move.is_word
        replies = 0 if move.fault else len(game.graph.moves(path[length - 1], path[:length]))
        steps.append(Step(game.player(number), move, replies))
    return Review(tuple(steps), game.loser or "", game.reason is Reason.TOO_SLOW)


def review(graph: Graph, path: Sequence[str], bare: Review, stop: Stop) -> Iterator[Review]:
    """Ever fuller reviews of a game for two, with the verdicts on one more move each."""
    steps, length = list(bare.steps), 1
    for number, step in enumerate(steps):
        wins = winning(graph, path[:length], stop)
        kept = not wins if step.move.is_pass else step.move.is_word and path[length] in wins
        better = () if kept else sorted(offered(graph, wins), key=lambda node: (rarity(graph, node), node))
        steps[number] = step._replace(
            could_win=bool(wins), can_win=kept, better=tuple(map(graph.word, better))
        )
        length += step.move.is_word
        yield bare._replace(steps=tuple(steps))
    slips = [number for number, step in enumerate(steps) if step.player == bare.loser and step.is_slip]
    wrong = next((number for number, step in enumerate(steps) if step.move.fault and step.move.word), None)
    losing = None if bare.on_time else max(slips, default=wrong)
    yield bare._replace(steps=tuple(steps), judged=True, losing=losing)


def detours(graph: Graph, path: Sequence[str], goal: str, stop: Stop) -> Detours:
    """A step is measured against par from the word before it, so a short cut by rarer words is no detour."""
    ways = [best_ladders(graph, path[:length], goal, stop).par for length in range(1, len(path) + 1)]
    found: list[str | None] = []
    left = len(ways[-1]) or inf  # The fewest words from here to the goal, by par or as the player went.
    for way in reversed(ways[:-1]):
        found.append(None if not way else way[1] if len(way) <= left else "")
        left = min(len(way) or inf, left + 1)
    return tuple(reversed(found))
