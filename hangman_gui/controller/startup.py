"""The game that the window opens on: the one that the flags or FILE ask for, the saved one, or a new one."""

from hangman_gui.controller.game import GameController
from hangman_gui.model import WordList
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.play.actions import Switch, TakeUp
from hangman_gui.model.play.modes import FREE
from hangman_gui.model.storage.games import Record
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.options import Options


def start_game(game: GameController, options: Options) -> None:
    """Give the controller a game at once. While a large list is read, one on the default list stands in."""
    mode, choices = options.mode or FREE, options.choices

    def begin(words: WordList) -> None:
        game.act(Switch(mode, words, choices, afresh=options.sets_up_a_game or mode == FREE))
        if game.name == "hangman":
            try:
                check_length(words, options.length)
            except ValueError as error:
                game.refused.emit(str(error))

    def resume(record: Record, words: WordList) -> None:
        if not (game.started and game.state.begun):  # The player may not have waited for a large list.
            game.act(TakeUp(record, words))

    if options.file:
        game.lists.open_at_start(options.file, options.language, begin)
    if not game.started and options.list_id:
        begin(bundled(options.list_id))
    may_resume = not (game.started or options.sets_up_a_game)
    if may_resume and (last := game.records.latest(game.name, options.mode)):
        game.read_list_of(last, lambda words: resume(last, words))
    if not (game.started or game.lists.reader.busy):
        begin(bundled(game.default_list))
    if not game.started:
        game.act(Switch(FREE, bundled(game.default_list), choices, afresh=True, stand_in=True))
