"""The command line's flags."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hangman_gui import __version__
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Opponent, Setup


class Options(NamedTuple):
    file: Path | None
    length: int | None
    lives: int | None
    opponent: str | None
    seed: int | None
    game: str | None
    text: bool
    check: bool
    self_test: bool

    @property
    def sets_up_a_game(self) -> bool:
        """If not, and no file is opened, the saved games are taken up."""
        return any(flag is not None for flag in (self.length, self.lives, self.opponent, self.seed))

    @property
    def setup(self) -> Setup:
        return Setup(self.length, self.lives or USUAL_LIVES, Opponent(self.opponent or Opponent.CHEATER))


def parse(argv: Sequence[str]) -> Options:
    """Read the flags, or exit with 2."""
    parser = argparse.ArgumentParser(
        prog="hangman-gui",
        description="Hangman against an opponent that cheats, and shows you how.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a word list to play on")
    add("--length", type=int, metavar="N", help="the number of letters to guess (default: any)")
    add(
        "--lives",
        type=int,
        metavar="N",
        help=f"the misses that lose, 1 to {MOST_LIVES} (default: {USUAL_LIVES})",
    )
    add("--opponent", choices=list(map(str, Opponent)), help="who answers your guesses (default: cheater)")
    add("--seed", type=int, metavar="N", help="repeat the same game")
    add("--game", choices=["hangman", "wordiff"], help="the game to open on")
    add("--text", action="store_true", help="play in the terminal")
    add(
        "--check",
        action="store_true",
        help="print how FILE is read, its words by length, and what is skipped",
    )
    add("--self-test", action="store_true", help="check this installation, and exit with 0 or 1")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    options = Options(**vars(parser.parse_args(argv)))
    try:
        Setup(options.length, USUAL_LIVES if options.lives is None else options.lives)
    except ValueError as error:
        parser.error(f"--{error}")
    if options.check and not options.file:
        parser.error("--check needs a FILE.")
    return options
