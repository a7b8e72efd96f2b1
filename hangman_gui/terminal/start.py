"""From the command's flags to a game in the terminal, or to the report of `--check`."""

from hangman_gui.model import WordList
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.play.actions import Choose
from hangman_gui.model.play.modes import FREE, mode_class
from hangman_gui.model.play.worker_request import as_cant_deal
from hangman_gui.model.words.catalogue import bundled, default_list
from hangman_gui.options import Options
from hangman_gui.terminal import hangman, loop, wordiff
from hangman_gui.text.reading import check


def run(options: Options) -> bool:
    """Return False if the player asks for the self-test instead. Raises WordListError or CantDeal."""
    game = "hangman" if options.check else options.game or "hangman"
    if options.file:
        words = WordList.load(options.file, language=options.language)
    else:
        words = bundled(options.list_id or default_list(options.locale, game))
    with as_cant_deal():
        check_length(words, options.length if game == "hangman" else None)
    if options.check:
        print(*check(words), sep="\n")
        return True
    mode, choices = options.mode or FREE, options.choices
    if "length" in mode_class(game, mode).choices and not options.length:
        choices["length"] = hangman.ask_length(words)
        if not choices["length"]:
            return False
    session = loop.deal(game, mode, words, choices, options.seed)
    if "match" in session.state.mode.choices:  # Nobody is asked for names if the list has no game.
        session.act(Choose({"match": wordiff.ask_players()}))
    loop.play(session)
    return True
