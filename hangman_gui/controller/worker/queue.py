"""The callback form of a Task, for the callers that do not await yet."""

from collections.abc import Callable
from typing import Any

from hangman_gui.controller.worker import jobs, tasks
from hangman_gui.controller.worker.tasks import Worker
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.requests import Request

__all__ = ["Task", "Worker"]


def _ignore(*_: object) -> None:
    pass


class Task(tasks.Task):
    def start(  # type: ignore[override]
        self,
        work: Callable[..., Any],
        *args: Any,
        done: Callable[[Any], None] = _ignore,
        told: Callable[[Any], None] = _ignore,
        failed: Callable[[], None] = _ignore,
    ) -> None:
        async def call() -> None:
            try:
                answer = await Request(jobs.old, work, args, on_news=told)
            except Exception as error:
                failed()
                if not isinstance(error, Stopped):
                    raise
            else:
                done(answer)

        super().start(call())
