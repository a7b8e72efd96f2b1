"""What the worker process is asked to do. It imports no Qt."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any, NamedTuple

from hangman_gui.model.cancellation import deadline
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.requests import report

LEAST_THOUGHT = 0.25  # Seconds that a request gets even if the worker was slow to start.


class Line(NamedTuple):
    """How a job learns that it should stop, and sends news to the window."""

    stopped: Callable[[], bool]
    tell: Callable[[Any], None]


HERE = Line(lambda: False, lambda news: None)  # For a job so small that it is done on the spot.


def run(line: Line, request: Request[Any], asked: float) -> Any:
    """A Session's request. Its seconds count from when it was asked, by a clock that the processes share."""
    left = request.seconds and max(asked + request.seconds - monotonic(), min(request.seconds, LEAST_THOUGHT))
    return request.run(deadline(left, line.stopped))


def review(line: Line, reviews: Callable[..., Iterator[object]], *game: Any) -> None:
    """Run a generator that takes a stop last, and send the window each result that it yields."""
    for so_far in reviews(*game, line.stopped):
        if line.stopped():
            return
        line.tell(so_far)


def think(line: Line, thought: Callable[..., Any], *position: Any) -> Any:
    """Run a search that takes a stop last."""
    return thought(*position, line.stopped)


def old(work: Callable[..., Any], args: Any, stop: Any) -> Any:
    return work(Line(stop, report), *args)
