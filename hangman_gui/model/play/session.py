"""The flow of play, written once for every mode: moves, undo, hints, and a snapshot to draw from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import Any

from hangman_gui.model.errors import CantDeal, IllegalMove
from hangman_gui.model.play.actions import Action, GiveUp, Hint, Move, Peek, Tick, Undo
from hangman_gui.model.play.dealer import Change, Choose, Dealer, Next, Plan, Switch
from hangman_gui.model.play.modes import Board, Mode
from hangman_gui.model.play.modes.daily import Try
from hangman_gui.model.play.round import Choices, Result, Round
from hangman_gui.model.requests import Awaiting, Request, Stopped, advance
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr


class Busy(Enum):
    """What the Session is waiting for."""

    DEALING = auto()  # The game before stays in sight meanwhile.
    ANSWERING = auto()  # The opponent's answer to a person's move.
    COMPUTER = auto()  # A computer's own move.
    HINTING = auto()


@dataclass(frozen=True, eq=False, repr=False)
class State:
    """All that is shown of a game at one moment."""

    number: int  # It rises with each game that is dealt or taken up.
    words: WordList
    mode: Mode
    chosen: Mode  # What the controls show: `mode`, unless another is being dealt.
    choices: Choices  # Those for the next game.
    board: Board
    result: Result
    helped: bool
    peeked: bool  # The player has asked to see what gives the game away.
    begun: bool
    at_stake: bool  # It is the one try that counts.
    daily: Try | None  # Only in a daily game.
    can_undo: bool
    has_hints: bool
    can_hint: bool  # One can be asked for now.
    can_review: bool
    timed: bool
    turn_seconds: float
    busy: Busy | None
    waiting: tuple[Move, ...]  # The moves not yet answered, oldest first.
    refusal: str  # Why the last move was not taken.

    @property
    def leads_to_today(self) -> bool:
        """Whether this is a daily game that is over or untouched, from which the way on is back to Today."""
        return bool(self.daily and self.chosen is self.mode and (self.result or not self.begun))


class Session:
    """One of the two games, in any mode. It has no thread and no clock.

    It has a `state` from its first game on. It does one thing at a time, as a coroutine. When that awaits a
    Request, the request is `pending` until it is resolved.
    """

    state: State

    def __init__(
        self, game: str, games: Games, seed: int | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self.game, self._today = game, today
        self._dealer = Dealer(game, games, seed, today)
        self.pending: Request[Any] | None = None
        self.trouble = ""  # Why the game last asked for could not be dealt or opened.
        self._task: tuple[Busy, Awaiting[None]] | None = None
        self._waiting: list[Move] = []
        self._refusal = ""

    @property
    def started(self) -> bool:
        return self._dealer.number > 0

    @property
    def round(self) -> Round[Board]:
        return self._dealer.round

    @property
    def record(self) -> Record | None:
        """The game in play as it was last saved."""
        return self._dealer.record

    @property
    def _busy(self) -> Busy | None:
        return self._task[0] if self._task else None

    def act(self, action: Action) -> None:
        """Do what the player asks. `state` then tells what happened."""
        self.trouble = ""
        if isinstance(action, Tick):
            self._tick(action.seconds)
            return
        self._refusal = ""
        if isinstance(action, Next | Choose) and self.forfeits(action):
            action = GiveUp()
        if isinstance(action, Change):
            self._change_game(action)
        elif isinstance(action, Move):
            if self._busy is Busy.HINTING:
                self._cancel()
            if self._busy is not Busy.COMPUTER:
                self._waiting.append(action)
        elif isinstance(action, Undo):
            self._undo()
        elif isinstance(action, Hint):
            if self.state.can_hint:
                self._start(Busy.HINTING, self._find_hint())
        elif isinstance(action, Peek):
            self.round.peeked = True
            self.round.helped |= not self.round.result
        else:
            self.round.adjust(action)
        self._go_on()

    def forfeits(self, action: Next | Choose) -> bool:
        """Whether this would leave the one try that counts. It is then given up, and so shows its word."""
        state = self.state
        keeps_list = not action.words or action.words.list_id == state.words.list_id
        return keeps_list and state.at_stake and state.begun and state.busy is not Busy.DEALING

    def resolve(self, request: Request[Any], outcome: object) -> None:
        """Take the pending request's answer, or the exception that it raised. A stale one is dropped."""
        if request is self.pending:
            self.trouble = ""
            self._resume(outcome)
            self._go_on()

    # One task at a time

    def _start(self, busy: Busy, task: Awaiting[None]) -> None:
        self._cancel()
        self._task = busy, task
        self._resume(None)

    def _resume(self, outcome: object) -> None:
        task, self._task, self.pending = self._task, None, None
        if task and (request := advance(task[1], outcome)):
            self._task, self.pending = task, request

    def _cancel(self) -> None:
        if self._task:
            self._task[1].close()
        self._task = self.pending = None

    def _go_on(self) -> None:
        """Make the moves that are due, until one must wait; then save, and take a snapshot."""
        while self.started and not self._task:
            if self.round.computer_to_move:
                self._waiting.clear()
                self._start(Busy.COMPUTER, self._play(None))
            elif self._waiting:
                self._start(Busy.ANSWERING, self._play(self._waiting[0]))
            else:
                break
        if self.started:
            self._dealer.save()
            self.state = self._snapshot()

    # Playing

    async def _play(self, move: Move | None) -> None:
        """Make a person's move, or with None a computer's."""
        try:
            await (self.round.play(move) if move else self.round.play_computer())
            self._begin_turn()
        except IllegalMove as refusal:
            if not move:
                raise
            self._refusal = "" if self.round.result else str(refusal)
        except Exception:  # A move that meets a bug must not be tried again for ever.
            self._waiting.clear()
            raise
        del self._waiting[:1]

    def _begin_turn(self) -> None:
        self._refusal, self.round.hint, self.round.turn_seconds = "", None, 0

    def _undo(self) -> None:
        if self._busy is not Busy.DEALING:
            self._cancel()
            if self.round.undoable and not self._waiting:
                self.round.undo()
                self.round.helped, self.round.hint = True, None
        self._waiting.clear()

    async def _find_hint(self) -> None:
        try:
            self.round.hint = await self.round.find_hint()
            self.round.helped = True
        except Stopped:
            self._refusal = tr("No hint was found.")

    def _tick(self, seconds: float) -> None:
        if not self.started or self._busy not in (None, Busy.HINTING):
            return
        if not self.round.result and self.round.tick(seconds):
            self._cancel()
            self._begin_turn()
            self._go_on()
        elif self.round.is_out_of_date(self._today()):
            self.act(Switch(self.state.mode))
        elif self.round.timed and not self.round.result:
            self._dealer.save()
            self.state = replace(self.state, turn_seconds=self.round.turn_seconds)

    def _change_game(self, action: Change) -> None:
        self._cancel()
        self._waiting.clear()
        self._start(Busy.DEALING, self._deal(self._dealer.decide(action)))

    async def _deal(self, plan: Plan) -> None:
        try:
            await self._dealer.carry_out(plan)
        except CantDeal as refusal:
            self.trouble, self._waiting = str(refusal), []
        except Stopped:
            self.trouble, self._waiting = tr("No game could be dealt. Please try again."), []

    def _snapshot(self) -> State:
        played, chosen = self.round, self._dealer.chosen
        has_hints = played.has_hints and not played.result
        return State(
            number=self._dealer.number,
            words=played.words,
            mode=type(played),
            chosen=chosen.mode,
            choices=chosen.choices,
            board=played.board(),
            result=played.result,
            helped=played.helped,
            peeked=played.peeked,
            begun=played.begun,
            at_stake=played.at_stake,
            daily=Try.of(self.record) if self.record and self.record.day else None,
            can_undo=bool(self._waiting) or (played.undoable and self._busy is not Busy.DEALING),
            has_hints=has_hints,
            can_hint=has_hints and self._busy in (None, Busy.HINTING),
            can_review=bool(played.result) and played.has_review,
            timed=played.timed,
            turn_seconds=played.turn_seconds,
            busy=self._busy,
            waiting=tuple(self._waiting),
            refusal=self._refusal,
        )
