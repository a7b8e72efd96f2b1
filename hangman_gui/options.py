"""The command line's flags."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hangman_gui import __version__
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Opponent, Setup
from hangman_gui.model.hangman.starts import FITTED
from hangman_gui.model.play.modes import MODES
from hangman_gui.model.play.round import Choices
from hangman_gui.model.storage.backup import SUFFIX, is_backup
from hangman_gui.model.words.catalogue import catalogue, find_bundled
from hangman_gui.model.words.languages import base_code, check_language
from hangman_gui.translation import languages, tr


class Options(NamedTuple):
    file: Path | None = None
    list_id: str | None = None
    language: str | None = None  # That of `file`.
    length: int | None = None
    lives: int | None = None
    opponent: str | None = None
    seed: int | None = None
    game: str | None = None
    mode: str | None = None
    text: bool = False
    check: bool = False
    backup: Path | None = None
    restore: Path | None = None  # No flag: a FILE that is a backup.
    self_test: bool = False
    interface: str | None = None
    locale: str = ""  # No flag: the command sets the system's, which chooses the first list and language.

    @property
    def sets_up_a_game(self) -> bool:
        """If not, and no list is named, the saved games are taken up."""
        return any(flag is not None for flag in (self.length, self.lives, self.opponent, self.seed))

    @property
    def choices(self) -> Choices:
        """The flags that set up hangman. With none of them, the length is fitted to the player."""
        return Choices(
            length=self.length if self.sets_up_a_game else FITTED,
            own_length=self.length,
            lives=self.lives or USUAL_LIVES,
            practice_lives=self.lives or USUAL_LIVES,
            opponent=Opponent(self.opponent or Opponent.CHEATER),
        )


def parse(argv: Sequence[str]) -> Options:
    """Read the flags, or exit with 2."""
    parser = _parser()
    options = Options(**vars(parser.parse_args(argv)))
    try:
        Setup(options.length, USUAL_LIVES if options.lives is None else options.lives)
    except ValueError as error:
        parser.error(f"--{error}")
    if options.interface is not None and base_code(options.interface) not in languages():
        codes = ", ".join(languages())
        parser.error(
            tr("The interface has no language “{code}”. It has: {codes}", code=options.interface, codes=codes)
        )
    if options.check and not options.file:
        parser.error(tr("--check needs a FILE."))
    if options.language is not None and not options.file:
        parser.error(tr("--language needs a FILE."))
    try:
        check_language(options.language)
    except ValueError as error:
        parser.error(str(error))
    if options.list_id is not None and not find_bundled(options.list_id):
        name, ids = options.list_id, ", ".join(entry.id for entry in catalogue())
        parser.error(
            tr("There is no bundled list called “{name}”. These are the lists: {ids}", name=name, ids=ids)
        )
    if options.backup and (options.file or not is_backup(options.backup)):
        parser.error(tr("--backup needs one file, whose name ends in {suffix}.", suffix=SUFFIX))
    if options.file and is_backup(options.file):
        options = options._replace(file=None, restore=options.file)
    if options.list_id and options.file:
        parser.error(tr("Give either FILE or --list."))
    if options.mode:
        games = [game for game in MODES if options.mode in MODES[game]]
        if options.game and options.game not in games:
            parser.error(tr("The game {game} has no mode {mode}.", game=options.game, mode=options.mode))
        return options._replace(game=options.game or games[0])
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="hangman-gui",
        description=tr("Hangman against an opponent that cheats, and shows you how."),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=tr("a word list to play on, or a backup to add"))
    lists = tr("a bundled list to play on, such as everyday or es-animals")
    add("--list", dest="list_id", metavar="ID", help=lists)
    add("--language", metavar="CODE", help=tr("the language of FILE, such as es, which decides its keys"))
    add("--length", type=int, metavar="N", help=tr("the number of letters to guess (default: any)"))
    lives = tr("the misses that lose, 1 to {most} (default: {usual})", most=MOST_LIVES, usual=USUAL_LIVES)
    add("--lives", type=int, metavar="N", help=lives)
    opponents = list(map(str, Opponent))
    add("--opponent", choices=opponents, help=tr("who answers your guesses (default: cheater)"))
    add("--seed", type=int, metavar="N", help=tr("repeat the same game"))
    add("--game", choices=list(MODES), help=tr("the game to open on"))
    modes = dict.fromkeys(mode for some in MODES.values() for mode in some)
    add("--mode", choices=list(modes), help=tr("the way to play (default: free)"))
    add("--interface", metavar="CODE", help=tr("the language of the interface, such as es"))
    add("--text", action="store_true", help=tr("play in the terminal"))
    check = tr("print how FILE is read, its words by length, and what is skipped")
    add("--check", action="store_true", help=check)
    backup = tr("write every player, game, card and list to one file, and exit")
    add("--backup", type=Path, metavar=f"FILE{SUFFIX}", help=backup)
    add("--self-test", action="store_true", help=tr("check this installation, and exit with 0 or 1"))
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser
