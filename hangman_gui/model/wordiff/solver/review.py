"""The review of a finished game of Wordiff, move by move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.wordiff.game import Move
from hangman_gui.model.wordiff.solver.move_graph import Graph
from hangman_gui.model.wordiff.solver.winning import winning


class Step(NamedTuple):
    """A move, and its verdicts for the player who made it. They are None until they are worked out."""

    player: str
    move: Move
    replies: int
    could_win: bool | None = None  # Before the move.
    can_win: bool | None = None  # After it.
    better: tuple[str, ...] = ()  # The words that would have won, if this one threw the win away.


class Review(NamedTuple):
    steps: tuple[Step, ...]
    judged: bool = False  # Whether every step has its verdicts.
    losing: int | None = None  # The number, from 0, of the move that threw the game away.


def review(
    graph: Graph, path: Sequence[str], moves: Sequence[Move], players: Sequence[str], loser: str, stop: Stop
) -> Iterator[Review]:
    """Ever fuller reviews, the first with the bare moves. Only a game for two gets verdicts."""
    steps, positions, length = [], [], 1
    for number, move in enumerate(moves):
        positions.append(path[:length])
        length += bool(move.word and not move.fault)
        replies = 0 if move.fault else len(graph.moves(path[length - 1], path[:length]))
        steps.append(Step(players[number % len(players)], move, replies))
    yield Review(tuple(steps))
    if len(players) > 2:
        return
    for number, (step, before) in enumerate(zip(steps, positions, strict=True)):
        wins = winning(graph, before, stop)
        kept = not wins if step.move.is_pass else not step.move.fault and path[len(before)] in wins
        steps[number] = step._replace(
            could_win=bool(wins), can_win=kept, better=() if kept else graph.words(wins)
        )
        yield Review(tuple(steps))
    slips = [n for n, step in enumerate(steps) if step.player == loser and (step.better or step.move.fault)]
    yield Review(tuple(steps), True, max(slips, default=None))
