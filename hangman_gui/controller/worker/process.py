"""The worker process, from both ends of its pipe. It imports no Qt."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from ctypes import c_bool
from multiprocessing.connection import Connection, wait
from typing import Any

from hangman_gui import translation
from hangman_gui.controller.worker.jobs import Line
from hangman_gui.model.cancellation import Stopped


class Process:
    """Runs one job at a time. The job is asked to end by setting `stopped`."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.stopped = context.RawValue(c_bool, False)
        self._ready = False
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, self.stopped), daemon=True)
        self._process.start()
        far_end.close()

    def run(self, work: Callable[..., Any], args: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
        """What the job says: "told" any number of times, then "done", "failed" or "error". This blocks."""
        if not self._ready:
            # On Windows the pipe's far end stays open here until the process takes it, so the pipe alone
            # would never tell of a process that dies as it starts.
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            self._ready = self._pipe.recv()
        self._pipe.send((translation.current(), work, args))
        while (message := self._pipe.recv())[0] == "told":
            yield message
        yield message

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, stopped: c_bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            pipe.send(_do(pipe, stopped, *pipe.recv()))


def _do(
    pipe: Connection, stopped: c_bool, language: str, work: Callable[..., Any], args: Any
) -> tuple[str, Any]:
    translation.use(language)
    try:
        return "done", work(Line(lambda: stopped.value, lambda news: pipe.send(("told", news))), *args)
    except Stopped:
        return "done", None
    except MemoryError:
        return "failed", None
    except Exception:
        return "error", traceback.format_exc()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
