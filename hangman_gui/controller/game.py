"""A Session as Qt signals: its requests go to the worker, and it is told the time."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from hangman_gui.controller.list_in_play import ListInPlay
from hangman_gui.controller.lists import Lists
from hangman_gui.controller.worker import jobs
from hangman_gui.controller.worker.queue import Task
from hangman_gui.model import WordList
from hangman_gui.model.cancellation import Stopped, deadline
from hangman_gui.model.play.actions import Action, ChangePlayer, Choose, Move, Next, Switch, Tick, Undo
from hangman_gui.model.play.mode import Round
from hangman_gui.model.play.saving import to_round
from hangman_gui.model.play.session import Session
from hangman_gui.model.play.sound_cues import cue
from hangman_gui.model.play.state import State
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Damaged
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.text.describe import describe
from hangman_gui.text.lines import Lines

TICK_MS = 250


class GameController(QObject):
    """Either game, in any mode. `state` and its sentences, `lines`, come with its first game."""

    changed = Signal(object)  # The new state.
    ticked = Signal(object)  # A state in which only the clock has changed.
    dealt = Signal()  # Another game has begun.
    cued = Signal(object)  # The sound that a move calls for.
    refused = Signal(str)  # The game asked for can't be played, and why.

    state: State[Any]
    lines: Lines

    def __init__(self, name: str, lists: Lists, records: Games, seed: int | None, default_list: str) -> None:
        super().__init__()
        self.name, self.lists, self.records, self.default_list = name, lists, records, default_list
        self.session = Session(name, records, seed)
        self.started = False
        self._list = ListInPlay(name, lists, records, default_list, self.refused.emit)
        self._task = Task(lists.worker)
        self._sent: Request[Any] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._send)
        self._since: float | None = None  # When the Session was last told the time, if the clock runs.
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)

    @property
    def words(self) -> WordList:
        return self.state.words

    def act(self, action: Action) -> None:
        self._tell_time()
        # A move that was made as its turn ran out is not the next player's.
        if not (isinstance(action, Move) and self.session.state.board is not self.state.board):
            self.session.act(action)
        self._follow(silently=isinstance(action, Undo))

    # Changing the game

    def use(self, words: WordList) -> None:
        """Start a game on another list."""
        self.act(Next(words))

    def use_edited(self, words: WordList) -> None:
        """A game that has begun is finished on the list as it was."""
        if words.digest == self.words.digest:  # Only its name is new.
            self.words.name = words.name
            self.act(Action())
        elif not self.state.begun:
            self.use(words)

    def choose_list(self, list_id: str) -> None:
        if not self.lists.fetch(list_id, self.use, self.name):
            self.changed.emit(self.state)

    def new_game(self) -> None:
        self.act_on_list(Next)

    def choose(self, **choices: object) -> None:
        """Change some of the mode's choices, and deal again."""
        self.act_on_list(lambda words: Choose(choices, words))

    def switch(self, mode: str) -> None:
        self.act_on_list(lambda words: Switch(mode, words))

    def change_player(self) -> None:
        if self.started:
            self.session.act(ChangePlayer())  # Telling it the time first could save the last player's game.
            self._follow()

    def act_on_list(self, action: Callable[[WordList | None], Action]) -> None:
        """Deal on the list as it is now, which may have been edited or removed."""
        if self.state.dealing:
            self.act(action(None))
        else:
            self._list.as_it_is_now(self.words, lambda words: self.act(action(words)))

    def read_list_of(self, record: Record, on_loaded: Callable[[WordList], None]) -> None:
        """Pass `on_loaded` the list as it was when a saved game began."""
        self._list.as_it_was_saved(record, self.words if self.started else None, on_loaded)

    def saved_round(self, record: Record, words: WordList) -> Round | None:
        """A saved game, to look at. If it is damaged, the player is told."""
        try:
            return to_round(record, words)
        except Damaged as damage:
            self.refused.emit(str(damage))
            return None

    # The Session's requests

    def _follow(self, silently: bool = False) -> None:
        """Send the Session's request to the worker, and publish its state."""
        session = self.session
        # The first game is dealt on the spot: its list is small, and the window needs a game.
        while session.pending and not session.started:
            session.resolve(session.pending, session.pending.run(deadline(session.pending.seconds)))
        if session.pending is not self._sent:
            self._task.cancel()
            self._pause.stop()
            self._sent = session.pending
            if self._sent and self._sent.pause:
                self._pause.start(round(self._sent.pause * 1000))
            else:
                self._send()
        trouble = session.trouble
        sound = cue(self.state, session.state) if self.started and not silently else None
        if session.started:
            self._publish(session.state)
        if sound:
            self.cued.emit(sound)
        if trouble:
            self.refused.emit(trouble)

    def _send(self) -> None:
        def resolve(answer: object) -> None:
            assert request
            self._tell_time()
            self.session.resolve(request, answer)
            self._follow()

        if request := self._sent:
            self._task.start(jobs.run, request, monotonic(), done=resolve, failed=lambda: resolve(Stopped()))

    def _publish(self, state: State[Any]) -> None:
        dealt = not self.started or state.number != self.state.number
        self.state, self.lines, self.started = state, describe(self.name, state), True
        if not state.timed:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        if dealt:
            self.dealt.emit()
        self.changed.emit(state)

    # The clock

    def watch(self, watched: bool) -> None:
        """The clock runs only while the page is in sight."""
        self._tick()
        self._since = monotonic() if watched else None

    def _tell_time(self) -> None:
        if self._since is not None:
            since, self._since = self._since, monotonic()
            if not QGuiApplication.modalWindow():  # Nobody can move while a dialog is open.
                self.session.act(Tick(self._since - since))

    def _tick(self) -> None:
        self._tell_time()
        if self.started and (state := self.session.state) is not self.state:
            if state.board is self.state.board:
                self.state = state
                self.ticked.emit(state)
            else:
                self._follow()

    def close(self) -> None:
        self.watch(False)
        self._ticker.stop()
        self._pause.stop()
