"""Reads lists: a small one on the spot, any other in the worker."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.worker import jobs, list_jobs
from hangman_gui.controller.worker.queue import Task, Worker
from hangman_gui.model import WordList
from hangman_gui.model.storage.list_snapshots import Snapshot
from hangman_gui.model.storage.lists import StoredList
from hangman_gui.model.words.source_file import Source
from hangman_gui.translation import tr

OnLoaded = Callable[[WordList], None]
OnFailed = Callable[[str], None]
SMALL_TYPED, SMALL_STORED, FEW_CHUNKS = 20_000, 300_000, 4  # What is read in a frame or two.


class Reader(QObject):
    """Runs the jobs on lists, and tells their progress. A job cancels only an earlier one of its purpose."""

    progressed = Signal(str, float)  # What is being done, and the share that is done.
    finished = Signal()
    cancelled = Signal()
    failed = Signal(str)  # Why. It is not emitted for a job that has its own `on_failed`.

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._tasks = defaultdict[str, Task](lambda: Task(worker))

    @property
    def busy(self) -> bool:
        return any(task.running for task in self._tasks.values())

    def read(
        self,
        source: list_jobs.Readable,
        on_loaded: OnLoaded,
        on_failed: OnFailed | None = None,
        at_once: bool = False,
        purpose: str = "",
    ) -> None:
        if isinstance(source, Source):
            name = source.path.name
        elif isinstance(source, StoredList):
            name, at_once = source.name, len(source.text) < SMALL_STORED
        elif isinstance(source, Snapshot):
            name, at_once = source.name, len(source.chunks) <= FEW_CHUNKS
        else:
            name, at_once = tr("text"), len(source) < SMALL_TYPED
        if at_once:
            self._tasks[purpose].cancel()
            self._finish(list_jobs.read(jobs.HERE, source), on_loaded, on_failed)
        else:
            self.run(purpose, name, list_jobs.read, source, done=on_loaded, on_failed=on_failed)

    def run(
        self,
        purpose: str,
        name: str,
        job: Callable[..., Any],
        *args: object,
        done: Callable[[Any], None],
        on_failed: OnFailed | None = None,
    ) -> None:
        """Do one of `list_jobs` in the worker, on the list or file of this name."""
        saving = job is list_jobs.export
        doing = tr("Saving {name}…", name=name) if saving else tr("Reading {name}…", name=name)
        died = tr("{name} is damaged, or too large for this computer's memory.", name=name)
        self.progressed.emit(doing, 0)
        self._tasks[purpose].start(
            job,
            *args,
            done=lambda result: self._finish(result, done, on_failed),
            told=lambda share: self.progressed.emit(doing, share),
            failed=lambda: self._finish(died, done, on_failed),
        )

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.finished.emit()
        self.cancelled.emit()

    def drop(self, purpose: str) -> None:
        if self._tasks[purpose].running:
            self._tasks[purpose].cancel()
            if not self.busy:
                self.finished.emit()

    def _finish(self, result: Any, done: Callable[[Any], None], on_failed: OnFailed | None) -> None:
        if not self.busy:
            self.finished.emit()
        if isinstance(result, str):
            (on_failed or self.failed.emit)(result)
        else:
            done(result)
