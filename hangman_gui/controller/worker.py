"""Slow work, done in other processes: a thread would hold the GIL and freeze the window."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Thread
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from hangman_gui.controller.worker_process import Process
from hangman_gui.model.requests import Awaiting, Request, Stopped, advance

TRIES = 3  # A job that the worker dies on this often has failed.
MOST_PROCESSES = 4
DRAW_MS, LAUNCH_MS = 30, 150
LONG_MS = 1500  # Background work waits this long for an urgent job, and then runs beside it.
GRACE_MS = 1000  # A job that was told to stop, and has not after this long, is killed with its process.


@dataclass(eq=False, repr=False)
class Job:
    """A request for the worker, and who is to have its outcome."""

    request: Request[Any]
    done: Callable[[object], None]
    urgent: bool
    deaths: int = 0
    asked: float = field(default_factory=monotonic)


class Worker(QObject):
    """Urgent jobs never wait for one another: each gets a process of its own, if need be a new one.

    A background job gives way to every newer job, and starts again afterwards. Most of the time one
    process does everything, so what a search has learnt serves the next.
    """

    def __init__(self) -> None:
        super().__init__()
        self.jobs: list[Job] = []  # Those wanted, oldest first.
        self._runners: list[_Runner] = []

    def change(self, old: Job | None, new: Job | None = None) -> None:
        """Drop one job and add another. Nothing more is heard of the one dropped."""
        self.jobs = [job for job in (*self.jobs, new) if job and job is not old]
        # A background job lets the move be drawn first, and waits longer to start a process.
        hurry = any(runner.job for runner in self._runners) or any(job.urgent for job in self.jobs)
        QTimer.singleShot(0 if hurry else DRAW_MS if self._runners else LAUNCH_MS, self, self._dispatch)
        if new and new.urgent:
            QTimer.singleShot(LONG_MS * 11 // 10, self, self._dispatch)  # A timer may be a little early.

    def close(self) -> None:
        self.jobs = []
        for runner in self._runners:
            runner.close()

    def _due(self) -> list[Job]:
        """The jobs that should be running now."""
        due = [job for job in self.jobs if job.urgent]
        if all(monotonic() - job.asked > LONG_MS / 1000 for job in due):
            due += [job for job in self.jobs if not job.urgent][-1:]
        return due[:MOST_PROCESSES]

    def _dispatch(self) -> None:
        waiting, free = self._due(), []
        for runner in self._runners:
            if runner.job in waiting and not runner.stopping:
                waiting.remove(runner.job)
            else:
                runner.stop()
                free.append(runner)
        while len(free) < len(waiting):
            free.append(runner := _Runner(self))
            self._runners.append(runner)
        for runner, job in zip(free, waiting, strict=False):
            if not runner.job:  # One that is still stopping calls `change` when it has.
                runner.run(job)


class _Runner(QObject):
    """One process, the job that it has, and the thread that listens to it."""

    _heard = Signal(str, object)

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._worker = worker
        self.job: Job | None = None
        self.stopping = False
        self._process: Process | None = None
        self._thread: Thread | None = None
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MS)
        self._grace.timeout.connect(self._kill)
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Job) -> None:
        self.job, self.stopping = job, False
        try:
            process = self._process = self._process or Process()
        except OSError:
            self._heard.emit("died", Stopped())
            return
        process.stopped.value = False
        self._thread = Thread(target=self._listen, args=(process, job), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self.job and self._process and not self.stopping:
            self._process.stopped.value = self.stopping = True
            self._grace.start()

    def close(self) -> None:
        self._kill()
        if self._thread:
            self._thread.join()

    def _listen(self, process: Process, job: Job) -> None:
        with suppress(RuntimeError):  # The window may be gone.
            try:
                for kind, value in process.run(job.request, job.asked):
                    self._heard.emit(kind, value)
            except (EOFError, OSError, MemoryError):
                self._heard.emit("died", Stopped())
            except Exception as error:
                self._heard.emit("outcome", error)

    def _hear(self, kind: str, value: object) -> None:
        job = self.job
        assert job
        wanted = job in self._worker.jobs and not self.stopping
        if kind == "news":
            if wanted and job.request.on_news:
                job.request.on_news(value)
            return
        self.job = None
        self._grace.stop()
        if kind == "died":
            self._kill()
            job.deaths += 1
        over = job in self._worker.jobs and job.deaths >= TRIES if kind == "died" else wanted
        self._worker.change(job if over else None)
        if over:
            job.done(value)

    def _kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


class Task:
    """Drives one coroutine at a time, and has the worker do each Request that it awaits.

    Starting another closes the one before, so a stale answer never comes. So does the end of its `owner`.
    """

    def __init__(self, worker: Worker, urgent: bool = True, owner: QObject | None = None) -> None:
        self._worker, self._urgent = worker, urgent
        self._coroutine: Awaiting[object] | None = None
        self._job: Job | None = None
        if owner:
            owner.destroyed.connect(self.cancel)

    @property
    def running(self) -> bool:
        """Whether the coroutine is waiting for the worker."""
        return self._job in self._worker.jobs

    def start(self, coroutine: Awaiting[object]) -> None:
        """Run it at once, as far as its first slow request."""
        self.cancel()
        self._advance(coroutine, None)

    def cancel(self) -> None:
        """Close the coroutine at its `await`, where only `finally` blocks still run."""
        waiting = self._coroutine if self._job else None  # One that is running is closed when it next waits.
        if self.running:
            self._worker.change(self._job)
        self._coroutine = self._job = None
        if waiting:
            waiting.close()

    def _advance(self, coroutine: Awaiting[object], outcome: object) -> None:
        self._coroutine, self._job = coroutine, None
        request = advance(coroutine, outcome)
        if request and coroutine is self._coroutine:
            self._job = Job(request, lambda outcome: self._advance(coroutine, outcome), self._urgent)
            self._worker.change(None, self._job)
        else:
            coroutine.close()
