"""A Session as Qt signals: its requests go to the worker, its lists are fetched, and it is told the time."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.review import Finished
from hangman_gui.controller.sounds import cue
from hangman_gui.controller.worker import Task
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.errors import CantDeal
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.play.actions import Action, Move, Peek, Tick, Undo
from hangman_gui.model.play.dealer import Begin, Choose, Next, Switch, TakeUp, opened
from hangman_gui.model.play.modes import FREE, MODES, Board, Mode
from hangman_gui.model.play.modes.free import Example, FreeBoard, example_board
from hangman_gui.model.play.modes.practice import Practice
from hangman_gui.model.play.round import Choices, Result
from hangman_gui.model.play.session import Busy, Session, State
from hangman_gui.model.requests import Awaiting, Request, Stopped, deadline
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.words.catalogue import bundled, find_bundled
from hangman_gui.options import Options
from hangman_gui.text.daily import question
from hangman_gui.text.lines import Lines, headline
from hangman_gui.text.modes import describe
from hangman_gui.text.review import example_title

TICK_MS, SLOW_TICK_MS = 250, 10_000  # With a clock in sight, and without: then only the date matters.


class GameController(QObject):
    """Either game, in any mode. `state` and its sentences, `lines`, come with its first game."""

    changed = Signal(object)  # The new state.
    ticked = Signal(object)  # A state in which only the clock has changed.
    dealt = Signal()  # Another game has begun.
    cued = Signal(object)  # The sound that a move calls for.
    asked = Signal(object, object)  # A Question, and the action to `confirm` if the player agrees.
    hopeless = Signal(object, object)  # A FreeBoard that can't be won, and the Tightest that could.
    refused = Signal(str)  # What was asked for can't be done, and why.
    undealt = Signal(str)  # The list has no game of this mode, and why.
    day_left = Signal(object)  # The player goes back to Today, from a daily game of this date.

    state: State
    lines: Lines
    past: Finished | None = None  # An earlier game or a worked example, while it is being looked at.
    _ended: Finished | None = None  # The game in play, once it is over.

    def __init__(self, name: str, lists: Lists, records: Games, seed: int | None, default_list: str) -> None:
        super().__init__()
        self.name, self.lists, self.records, self.default_list = name, lists, records, default_list
        self.session = Session(name, records, seed, self.today)
        self.started = self._studying = False
        self._thinking, self._loading, self._resuming = (Task(lists.worker) for _ in range(3))
        self._checking = Task(lists.worker, urgent=False)
        self._sent: Request[Any] | None = None
        self._since: float | None = None  # When the Session was last told the time, if the clock runs.
        self._ticker = QTimer(self)
        self._ticker.timeout.connect(self._tick)
        lists.cancelled.connect(self._stop_loading)

    @property
    def words(self) -> WordList:
        return self.state.words

    @property
    def finished(self) -> Finished | None:
        """The game whose ending is to be shown, if any. It is the same object for as long as that lasts."""
        return self.past or self._ended

    @staticmethod
    def today() -> date:
        return date.today()

    def act(self, action: Action) -> None:
        """Do what the player asks or, if it has a price, ask them first."""
        if self.started and (asked := question(self.session, action)):
            self.asked.emit(asked, action)
        else:
            self.confirm(action)

    def confirm(self, action: Action) -> None:
        self.past = None
        self._tell_time()
        # A move that was made as its turn ran out is not the next player's.
        if not (isinstance(action, Move) and self.session.state.board is not self.state.board):
            self.session.act(action)
        self._follow(silently=isinstance(action, Undo))

    def refresh(self) -> None:
        """Publish the state again, as for new widgets or in another language."""
        if self.started:
            self._publish(self.state)

    def look_at(self, past: Finished | None) -> None:
        """Show the ending of another game or, with None, go back to the game in play."""
        self.past = past
        self.refresh()

    def show_example(self, example: Example) -> None:
        self.look_at(
            Finished(example_board(example), Result.PLAYED, example_title(example), None, True, example)
        )

    def set_studying(self, studying: bool) -> None:
        """While this is on, every game but the one at stake is uncovered, and so counts as helped."""
        if studying != self._studying:
            self._studying = studying
            QTimer.singleShot(0, self, self._follow)  # The last state may still be on its way to others.

    def accepted_words(self) -> tuple[str, ...]:
        """Those that count in Wordiff, though the list lacks them."""
        return self.records.accepted_words(self.words.list_id)

    def keep_accepted_words(self, words: Iterable[str]) -> None:
        self.records.set_accepted_words(self.words.list_id, words)

    # The first game

    def start(self, options: Options) -> None:
        """Have a game at once: the one that the flags or FILE ask for, the saved one, or a new one.

        While a large list is read, a game on the default list stands in.
        """
        if options.file:
            self._loading.start(self._open_argument(options))
        if not self.started and options.list_id:
            self._begin(bundled(options.list_id), options)
        may_resume = not (self.started or options.sets_up_a_game or self._loading.running)
        if may_resume and (last := self.records.latest(self.name, options.mode)):
            self._resuming.start(self._refusing(self._resume(last)))
        if not (self.started or self._loading.running or self._resuming.running):
            self._begin(bundled(self.default_list), options)
        if not self.started:
            self.act(
                Begin(MODES[self.name][FREE], bundled(self.default_list), options.choices, stand_in=True)
            )

    def _begin(self, words: WordList, options: Options) -> None:
        mode = MODES[self.name][options.mode or FREE]
        afresh = options.sets_up_a_game or mode.id == FREE
        self.act(Begin(mode, words, options.choices) if afresh else Switch(mode, words))
        try:
            check_length(words, options.length if self.name == "hangman" else None)
        except ValueError as error:
            self.refused.emit(str(error))

    async def _open_argument(self, options: Options) -> None:
        if options.file and (words := await self.lists.open_argument(options.file, options.language)):
            self._begin(words, options)

    async def _resume(self, record: Record) -> None:
        words = await self.lists.of_saved_game(record, self.records)
        await opened(record, words)  # What is slow in it is done now, while another game can stand in.
        action: Action = TakeUp(record, words)
        if record.day not in (0, self.today().toordinal()):  # Another day's game makes way for today's.
            words = await self.lists.for_next_game(words, self.default_list)
            action = Switch(MODES[self.name][record.mode], words)
        if not (self.started and self.state.begun):  # The player may not have waited for a large list.
            self.act(action)

    # Changing the game

    def use(self, words: WordList) -> None:
        """Start a game on another list."""
        self.act(Next(words))

    def play_list(self, words: WordList) -> None:
        """Start a game on a new list, in a mode that takes any list."""
        free = MODES[self.name][FREE]
        self.act(Next(words) if self.state.chosen in (free, Practice) else Begin(free, words))

    def practise(self, words: WordList) -> None:
        is_in_play = (words.list_id, words.digest) == (self.words.list_id, self.words.digest)
        if self.state.chosen is not Practice or not is_in_play:
            self.act(Switch(Practice, words))

    def play_my_list(self, list_id: str) -> None:
        self.lists.start(self.lists.current(list_id), self.play_list)

    def save_list(self, edited: MyList) -> None:
        """Store a list, and play on it if it is new."""
        self.lists.start(self.lists.save(edited), self._use_edited if edited.id else self.play_list)

    def fold_accents(self, folded: bool) -> None:
        """Change the keys of the list in play, and deal again."""
        mine = self.lists.mine_or_copy(self.words)
        self.lists.start(
            self.lists.save(mine._replace(keying=mine.keying._replace(fold_accents=folded))), self.use
        )

    def _use_edited(self, words: WordList) -> None:
        """A game that has begun is finished on the list as it was."""
        if words.list_id != self.words.list_id:
            return
        if words.digest == self.words.digest:  # Only its name is new.
            self.words.name = words.name
            self._follow()
        elif not self.state.begun:
            self.use(words)

    def leave_removed_list(self) -> None:
        """Turn to the default list if the one in play is gone. A game that has begun can be finished."""
        list_id = self.words.list_id
        if not (self.state.begun or find_bundled(list_id) or self.lists.library.get(list_id)):
            self.choose_list(self.default_list)

    def choose_list(self, list_id: str) -> None:
        self._load(self._use(self.lists.current(list_id)))

    def add_to_list(self, word: str) -> None:
        """Add a word to the list in play, or to a copy of a bundled one, and play on that."""
        self._load(self._use(self.lists.add_word(self.words, word)))

    def new_game(self) -> None:
        if self.state.daily and self.state.leads_to_today:
            self.day_left.emit(self.state.daily.saved.date)
        else:
            self._act_on_list(Next)

    def choose(self, choices: Choices) -> None:
        self._act_on_list(lambda words: Choose(choices, words))

    def switch(self, mode: Mode) -> None:
        self._act_on_list(lambda words: Switch(mode, words))

    def return_to(self, modes: Sequence[Mode]) -> None:
        """Turn to whichever of these modes was played last."""
        if self.state.chosen not in modes:
            played = {mode: self.records.latest(self.name, mode.id) for mode in modes}
            self.switch(max(modes, key=lambda mode: last.revision if (last := played[mode]) else 0))

    def begin(self, mode: Mode, choices: Choices) -> None:
        self._act_on_list(lambda words: Begin(mode, words, choices))

    def change_player(self) -> None:
        """Someone else goes on with their own game of this mode and list. The last stays as it was saved."""
        if self.started:
            self.act(Switch(self.state.chosen))

    def open_record(self, record: Record | None, moves: int | None = None) -> None:
        """Take up an unfinished game, or have a finished one reviewed; or play on after so many moves."""
        if record:
            self._load(self._open_record(record, moves))

    def take_up(self, record: Record, in_hand: WordList | None) -> None:
        """Make a game the one in play, even if it is finished."""

        async def take_up() -> None:
            self.act(TakeUp(record, await self.lists.of_saved_game(record, self.records, in_hand)))

        self._load(take_up())

    async def _open_record(self, record: Record, moves: int | None) -> None:
        words = await self.lists.of_saved_game(record, self.records, self.words)
        if record.finished and moves is None:
            played = await opened(record, words)
            title, replayable = (
                headline(played.result) or played.title(),
                record if played.has_review else None,
            )
            self.look_at(Finished(played.board(), played.result, title, replayable, is_past=True))
        else:
            self.act(TakeUp(record, words, moves))

    def _act_on_list(self, action: Callable[[WordList | None], Action]) -> None:
        """Deal on the list as it is now, which may have been edited or removed."""

        async def act() -> None:
            self.act(action(await self.lists.for_next_game(self.words, self.default_list)))

        if self.state.busy is Busy.DEALING:
            self.act(action(None))
        else:
            self._load(act())

    async def _use(self, coming: Awaiting[WordList]) -> None:
        self.use(await coming)

    def _load(self, coroutine: Awaiting[None]) -> None:
        self._resuming.cancel()
        self._loading.start(self._refusing(coroutine))

    async def _refusing(self, coroutine: Awaiting[None]) -> None:
        try:
            await coroutine
        except (WordListError, CantDeal) as error:
            self.refresh()  # The controls go back to what is in play.
            self.refused.emit(str(error))

    def _stop_loading(self) -> None:
        self._loading.cancel()
        self._resuming.cancel()

    # The Session's requests

    def _follow(self, silently: bool = False) -> None:
        """Send the Session's request to the worker, and publish its state."""
        session = self.session
        # The first game is dealt on the spot: its list is small, and the window needs a game.
        while (request := session.pending) and not session.started:
            session.resolve(request, request.outcome(deadline(request.seconds)))
        trouble = session.trouble
        if session.started:
            if self._studying and not (session.state.peeked or session.state.at_stake):
                session.act(Peek())
            self._send(session.pending)
            sound = cue(self.state, session.state) if self.started and not silently else None
            self._publish(session.state)
            if sound:
                self.cued.emit(sound)
        if trouble:
            self.undealt.emit(trouble)

    def _send(self, request: Request[Any] | None) -> None:
        if request is not self._sent:
            self._sent = request
            self._thinking.cancel()
            if request:
                self._thinking.start(self._answer(request))

    async def _answer(self, request: Request[Any]) -> None:
        try:
            outcome = await request
        except Exception as error:  # It is raised again where the Session awaits it.
            outcome = error
        self._tell_time()
        try:
            self.session.resolve(request, outcome)
        finally:
            self._follow()

    def _publish(self, state: State) -> None:
        dealt = not self.started or state.number != self.state.number
        self.state, self.lines, self.started = state, describe(state), True
        title, record, ended = self.lines.headline, self.session.record, self._ended
        if not state.can_review:
            self._ended = None
        elif dealt or not ended or (ended.headline, ended.record) != (title, record):
            self._ended = Finished(state.board, state.result, title, record)
        if (interval := TICK_MS if state.timed else SLOW_TICK_MS) != self._ticker.interval():
            self._ticker.start(interval)
        if dealt:
            self._checking.start(self._check_lives(state.board))
            self.dealt.emit()
        self.changed.emit(state)

    async def _check_lives(self, board: Board) -> None:
        """This search goes on in the background, so the player can guess meanwhile."""
        if isinstance(board, FreeBoard) and (request := board.lives_question()):
            with suppress(Stopped):
                if (needed := await request) and not self.state.result:
                    self.hopeless.emit(board, needed)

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
        self._stop_loading()
