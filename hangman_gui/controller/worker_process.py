"""The worker process, from both ends of its pipe. It imports no Qt."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from ctypes import c_bool
from multiprocessing.connection import Connection, wait
from typing import Any, Final

from hangman_gui import translation
from hangman_gui.model.requests import Request, Stopped, deadline

START_METHOD: Final = "spawn"  # Every system has it, and a fork would copy Qt without its threads.
LEAST_THOUGHT = 0.25  # Seconds that a request gets even if the worker was slow to start.


class Process:
    """Runs one request at a time. It is asked to end by setting `stopped`."""

    def __init__(self) -> None:
        context = multiprocessing.get_context(START_METHOD)
        self.stopped = context.RawValue(c_bool, False)
        self._ready = False
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, self.stopped), daemon=True)
        self._process.start()
        far_end.close()

    def run(self, request: Request[Any], asked: float) -> Iterator[tuple[str, object]]:
        """Any amount of "news", and then the "outcome". This blocks. `asked` is by `time.monotonic`."""
        if not self._ready:
            # On Windows the pipe's far end stays open here until the process takes it, so the pipe alone
            # would never tell of a process that dies as it starts.
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            self._ready = self._pipe.recv()
        self._pipe.send((translation.current(), request, asked))
        while (message := self._pipe.recv())[0] == "news":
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
            pipe.send(("outcome", _do(pipe, stopped, *pipe.recv())))


def _do(pipe: Connection, stopped: c_bool, language: str, request: Request[Any], asked: float) -> object:
    """The request's pause and seconds count from when it was asked, by a clock that the processes share."""

    def send_news(news: object) -> None:
        if stopped.value:
            raise Stopped
        pipe.send(("news", news))

    translation.use(language)
    request.on_news = send_news
    while time.monotonic() < asked + request.pause and not stopped.value:
        time.sleep(0.01)
    if seconds := request.seconds:
        seconds = max(asked + seconds - time.monotonic(), min(seconds, LEAST_THOUGHT))
    outcome = request.outcome(deadline(seconds, lambda: stopped.value))
    if isinstance(outcome, MemoryError):
        return Stopped()
    if isinstance(outcome, Exception):  # A traceback does not cross the pipe, but a note does.
        outcome.add_note("In the worker:\n" + "".join(traceback.format_tb(outcome.__traceback__)))
    return outcome


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
