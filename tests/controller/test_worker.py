import multiprocessing
import os

import pytest
from sample_jobs import (
    count_to_three,
    crash,
    die_at_start,
    exhaust_memory,
    fail,
    identify,
    ignore_stop,
    run_until_stopped,
)

from hangman_gui.controller.worker import TRIES, Task, Worker
from hangman_gui.model.requests import Request, Stopped


async def hear(work, heard):
    """Collect the work's news, and then its answer or what it raised."""
    try:
        heard.append(await Request(work, on_news=heard.append))
    except Stopped:
        heard.append("failed")
    except ZeroDivisionError as error:
        heard.append(error)


@pytest.fixture
def worker(qtbot):
    yield (worker := Worker())
    worker.close()


@pytest.fixture
def ask(worker, qtbot):
    """Run an urgent job to its end."""

    def run(work):
        Task(worker).start(hear(work, answers := []))
        qtbot.waitUntil(lambda: bool(answers), timeout=60_000)
        return answers[0]

    return run


def begun(qtbot, task, work, heard):
    task.start(hear(work, heard))
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)


def test_jobs_run_in_one_other_process_without_qt(ask):
    pid, has_qt = ask(identify)
    assert pid != os.getpid()
    assert not has_qt
    assert ask(identify)[0] == pid


@pytest.mark.parametrize(("work", "same_process"), [(run_until_stopped, True), (ignore_stop, False)])
def test_a_cancelled_job_stops_and_is_never_heard_of_again(worker, qtbot, ask, work, same_process):
    begun(qtbot, task := Task(worker), work, heard := [])
    task.cancel()
    assert (ask(identify)[0] == heard[0]) == same_process
    assert len(heard) == 1


@pytest.mark.parametrize("long_job", [run_until_stopped, ignore_stop], ids=["search", "import"])
def test_a_long_urgent_job_holds_up_no_other_and_is_not_disturbed(worker, qtbot, ask, long_job):
    begun(qtbot, task := Task(worker), long_job, heard := [])
    assert ask(identify)[0] != heard[0]
    assert (task.running, len(heard)) == (True, 1)


def test_a_background_job_runs_beside_an_urgent_one_that_takes_long(worker, qtbot, monkeypatch):
    monkeypatch.setattr("hangman_gui.controller.worker.LONG_MS", 200)
    Task(worker).start(hear(run_until_stopped, urgent := []))
    begun(qtbot, Task(worker, urgent=False), run_until_stopped, background := [])
    qtbot.waitUntil(lambda: bool(urgent), timeout=60_000)
    assert urgent != background


def test_a_worker_that_dies_as_it_starts_fails_the_job(ask, monkeypatch):
    left_open = []  # As on Windows, the far end of the pipe stays open in this process.
    monkeypatch.setattr(type(multiprocessing.Pipe()[0]), "close", lambda end: left_open.append(end))
    monkeypatch.setattr("hangman_gui.controller.worker_process._serve", die_at_start)
    assert ask(identify) == "failed"
    assert len(left_open) == TRIES


def test_a_job_that_runs_out_of_memory_fails_without_an_error(ask):
    assert ask(exhaust_memory) == "failed"


def test_a_background_job_gives_way_and_then_starts_again(worker, qtbot, ask):
    begun(qtbot, Task(worker, urgent=False), run_until_stopped, heard := [])
    pid, _ = ask(identify)
    qtbot.waitUntil(lambda: heard == [pid, pid], timeout=60_000)


def test_a_killed_worker_is_started_again_with_its_job(worker, qtbot):
    begun(qtbot, Task(worker), run_until_stopped, heard := [])
    next(child for child in multiprocessing.active_children() if child.pid == heard[0]).kill()
    qtbot.waitUntil(lambda: len(heard) == 2, timeout=60_000)
    assert heard[1] != heard[0]


def test_a_job_that_always_kills_the_worker_fails_and_the_next_runs(ask):
    assert ask(crash) == "failed"
    assert ask(identify)[0] != os.getpid()


def test_an_error_in_a_job_is_raised_at_the_await_and_says_where_it_came_from(ask):
    assert "1 / 0" in ask(fail).__notes__[0]


def test_a_generator_reports_what_it_yields(worker, qtbot):
    Task(worker).start(hear(count_to_three, heard := []))
    qtbot.waitUntil(lambda: heard == [1, 2, 3, None], timeout=60_000)


def test_a_coroutine_may_start_the_next_on_its_own_task(worker, qtbot):
    async def first():
        task.start(hear(identify, heard))
        heard.append(await Request(fail))

    task, heard = Task(worker), []
    task.start(first())
    qtbot.waitUntil(lambda: not worker.jobs, timeout=60_000)
    assert [has_qt for _, has_qt in heard] == [False]


def test_closing_ends_the_process(worker, qtbot):
    begun(qtbot, Task(worker), ignore_stop, heard := [])
    worker.close()
    assert heard[0] not in [child.pid for child in multiprocessing.active_children()]
