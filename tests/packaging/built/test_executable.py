"""The packaged program, with no Python on the PATH and far from where it was built."""

from pathlib import Path

from tests.packaging.built.driver import RARE_LETTERS, User, win_and_lose


def test_it_passes_its_self_test(user: User, program: Path) -> None:
    done = user.run(program, "--self-test")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Self-test passed" in done.stdout


def test_it_is_played_to_a_win_and_to_a_loss(user: User, program: Path) -> None:
    win_and_lose(user, program)


def test_it_opens_a_list_from_the_working_folder(user: User, program: Path) -> None:
    (user.home / "my list.txt").write_text("jazz\n")
    window = user.open(program, "my list.txt")
    window.type("jaz")
    window.wait_for_title("You win")


def test_with_no_display_it_plays_as_text(user: User, program: Path) -> None:
    done = user.run(program, "--length", "8", typed="\n".join(RARE_LETTERS))
    assert "no display" in done.stdout
    assert "You lose" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")
