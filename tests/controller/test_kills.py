from concurrent.futures import ThreadPoolExecutor
from random import Random

from kills import kill_once


def test_every_move_that_was_shown_outlives_a_kill(home):
    rng = Random(1)
    for _ in range(5):
        shown, lost = kill_once(home, rng)
        assert shown
        assert lost == []


def test_two_copies_at_once_lose_nothing(home):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda seed: kill_once(home, Random(seed), alone=False), [2, 5]))
    assert [lost for _, lost in results] == [[], []]
