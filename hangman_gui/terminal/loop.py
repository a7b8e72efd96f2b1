"""Plays a Session in the terminal: what happens is printed, and each move is asked for."""

from importlib import import_module
from typing import Any

from hangman_gui.model.cancellation import deadline
from hangman_gui.model.play.actions import Next, Switch
from hangman_gui.model.play.modes import counterpart
from hangman_gui.model.play.session import Session
from hangman_gui.model.play.state import Busy, State
from hangman_gui.model.play.worker_request import CantDeal
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.describe import describe
from hangman_gui.translation import tr

SECONDS = 5  # A search with a time limit gets at least this, since no window is waiting for it.


def deal(game: str, mode: str, words: WordList, choices: dict[str, Any], seed: int | None) -> Session:
    """A Session on its first game, which saves nothing. Raises CantDeal."""
    session = Session(game, Games(None, print), seed)
    session.act(Switch(mode, words, choices))
    while session.pending and not session.started:
        _answer(session)
    if not session.started:
        raise CantDeal(session.trouble)
    return session


def play(session: Session) -> None:
    """Play a game to its end or, in a mode that is a series, for as long as the player goes on.

    The terminal's module for the game, or for the mode if it has one, has `introduce()`,
    `show(state, before)` for what has changed, and `ask(state)` for the next action.
    """
    of_mode = counterpart("hangman_gui.terminal.modes", session.state.mode)
    screen = of_mode or import_module(f"{__package__}.{session.game}")
    shown: State[Any] | None = None
    while True:
        state = session.state
        if not state.busy or (state.busy is Busy.COMPUTER and session.game == "wordiff"):
            screen.show(state, shown)
            _print_news(session)
            if not shown:
                screen.introduce()
            shown = state
        if session.pending:
            _answer(session)
        elif not state.result:
            session.act(screen.ask(state))
        elif state.mode.series and _goes_on(session):
            session.act(Next())
        else:
            return


def _answer(session: Session) -> None:
    if request := session.pending:
        session.resolve(request, request.run(deadline(request.seconds and max(request.seconds, SECONDS))))


def _print_news(session: Session) -> None:
    state, lines = session.state, describe(session.game, session.state)
    message = tr("Hint: {hint}", hint=lines.message) if state.hint and not state.refusal else lines.message
    headline = lines.loser or lines.headline  # Wordiff's players have all been named.
    news = f"{headline}. {message}" if headline else message
    print(*filter(None, (session.trouble, lines.progress, news, *lines.notes)), sep="\n")


def _goes_on(session: Session) -> bool:
    onward = describe(session.game, session.state).onward
    return not input(tr("{next}? Press Enter, or type anything to stop: ", next=onward)).strip()
