"""Jobs for the worker's tests. They stand apart so that the worker can import them without Qt."""

import os
import sys
import time

from hangman_gui.model.requests import report


def identify(stop):
    return os.getpid(), "PySide6" in sys.modules


def run_until_stopped(stop):
    report(os.getpid())
    while not stop():
        time.sleep(0.001)


def ignore_stop(stop):
    report(os.getpid())
    time.sleep(600)


def crash(stop):
    os._exit(1)


def fail(stop):
    return 1 / 0


def exhaust_memory(stop):
    raise MemoryError


def die_at_start(pipe, stopped):
    os._exit(1)


def count_to_three(stop):
    yield from (1, 2, 3)
