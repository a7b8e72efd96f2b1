"""The flow of play, written once for every mode: moves, undo, hints, saving, and what comes next."""

from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.play import actions
from hangman_gui.model.play.actions import Action, Move
from hangman_gui.model.play.mode import Context, Mode, Round
from hangman_gui.model.play.modes import FREE, mode_class
from hangman_gui.model.play.saving import to_record, to_round
from hangman_gui.model.play.state import Busy, State
from hangman_gui.model.play.worker_request import CantDeal, Request
from hangman_gui.model.storage.codec import Damaged
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

Task = Coroutine[Request[Any], Any, None]


class Session:
    """One of the two games, in any mode. It has no thread and no clock.

    It begins with a `Switch` or a `TakeUp`, and has a `state` from its first game on. It does one thing at
    a time, as a coroutine. When that awaits a Request, the request is `pending` until it is resolved.
    """

    round: Round
    state: State[Any]

    def __init__(
        self, game: str, games: Games, seed: int | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self.game, self._games, self._seed, self._today = game, games, seed, today
        self.pending: Request[Any] | None = None
        self.record: Record | None = None
        self.trouble = ""  # Why the game last asked for could not be dealt or opened.
        self._rng, self._number = Random(seed), 0
        self._chosen: dict[str, Any] = {}  # The player's last choices, with which a new mode begins.
        self._task: Task | None = None
        self._busy: Busy | None = None
        self._dealing: tuple[Mode, WordList] | None = None
        self._waiting: list[Move] = []
        self._hint: Any = None
        self._refusal, self._stand_in = "", False
        self._handed_over = False  # The round in sight is the last player's, so it is saved no more.

    @property
    def started(self) -> bool:
        return self._number > 0

    def act(self, action: Action) -> None:
        """Do what the player asks. `state` then tells what happened."""
        self.trouble = ""
        if isinstance(action, actions.Tick):
            self._tick(action.seconds)
            return
        self._refusal = ""
        match action:
            case actions.Next() | actions.Choose() | actions.Switch() | actions.TakeUp():
                self._change_game(action)
            case actions.ChangePlayer():
                self._handed_over = True
                self._change_game(actions.Switch(self.state.chosen.id))
            case actions.Undo():
                self._undo()
            case actions.Hint():
                if self.state.can_hint and (request := self.round.hint()):
                    self._start(Busy.HINTING, self._find_hint(request))
            case actions.TakeHelp():
                self.round.helped |= not self.round.result
            case Move():
                if self._busy is Busy.HINTING:
                    self._cancel()
                if self._busy is not Busy.COMPUTER:
                    self._waiting.append(action)
            case _:
                self.round.adjust(action)
        self._go_on()

    def resolve(self, request: Request[Any], answer: object) -> None:
        """Take the pending request's answer, or `Stopped()` if it failed. A stale answer is dropped."""
        if request is self.pending:
            self.trouble = ""
            self._resume(answer)
            self._go_on()

    # One task at a time

    def _start(self, busy: Busy, task: Task) -> None:
        self._cancel()
        self._busy, self._task = busy, task
        self._resume(None)

    def _resume(self, answer: object) -> None:
        task, busy, self._task, self._busy, self.pending = self._task, self._busy, None, None, None
        assert task
        with suppress(StopIteration):
            self.pending = task.throw(answer) if isinstance(answer, Stopped) else task.send(answer)
            self._task, self._busy = task, busy

    def _cancel(self) -> None:
        if self._task:
            self._task.close()
        self._task = self._busy = self.pending = None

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
            self._chosen |= _choices_of(self.round.mode)
            self._save()
            self.state = self._snapshot()

    # Playing

    async def _play(self, move: Move | None) -> None:
        """Make a person's move, or with None a computer's."""
        try:
            await (self.round.play(move) if move else self.round.play_computer())
            self._refusal, self._hint, self.round.turn_seconds = "", None, 0
        except IllegalMove as refusal:
            if not move:
                raise
            self._refusal = "" if self.round.result else str(refusal)
        except Exception:  # A move that meets a bug must not be tried again for ever.
            self._waiting.clear()
            raise
        del self._waiting[:1]

    def _undo(self) -> None:
        if self._busy is not Busy.DEALING:
            self._cancel()
            if self.round.undoable and not self._waiting:
                self.round.undo()
                self.round.helped, self._hint = True, None
        self._waiting.clear()

    async def _find_hint(self, request: Request[Any]) -> None:
        try:
            self._hint = await request
            self.round.helped = True
        except Stopped:
            self._refusal = tr("No hint was found.")

    def _tick(self, seconds: float) -> None:
        if not self.started or self.round.result or self._busy not in (None, Busy.HINTING):
            return
        if self.round.tick(seconds):
            self._cancel()
            self._refusal, self._hint, self.round.turn_seconds = "", None, 0
            self._go_on()
        elif self.round.timed:
            self._save()
            self.state = replace(self.state, turn_seconds=self.round.turn_seconds)

    # Changing the game

    def _change_game(self, action: actions.Next | actions.Choose | actions.Switch | actions.TakeUp) -> None:
        dealing = self._dealing
        self._cancel()
        self._waiting.clear()
        if isinstance(action, actions.TakeUp):
            self._take_up(action.record, action.words, action.moves)
            return
        words = action.words or (dealing[1] if dealing else self.round.words)
        if isinstance(action, actions.Next) and words.list_id != self.round.words.list_id:
            action = actions.Switch(self.state.chosen.id) if self.state.chosen.per_list else action
        if isinstance(action, actions.Switch):
            is_other = self.started and not action.afresh and action.mode != self.round.mode.id
            before = _choices_of(self.round.mode.after(self.round)) if is_other else {}
            self._switch(action, words)
            self._bring_teams(before)
        elif isinstance(action, actions.Next):
            self._deal(dealing[0] if dealing else self.round.mode.after(self.round), words)
        else:
            mode = self.round.mode
            if dealing:
                mode = dealing[0]
            elif self.round.begun or self.round.result or self.round.helped:
                mode = mode.after(self.round)  # What was learnt of this game is not dealt again.
            self._deal(mode.with_choices(action.choices), words)

    def _switch(self, action: actions.Switch, words: WordList) -> None:
        record = None if action.afresh else self._games.latest(self.game, action.mode, words.list_id)
        if record and record.digest == words.digest and self._take_up(record, words):
            return
        if action.afresh:
            self._rng = Random(self._seed)
            last = None if self.started or action.stand_in else self._games.latest(self.game, FREE)
            if last and last.moves and action.mode == FREE:  # Flags or a file have taken its place.
                self._games.leave(last)
        mode = mode_class(self.game, action.mode).first(self._context(words))
        self._deal(mode.with_choices(self._chosen | dict(action.choices)), words, action.stand_in)

    def _bring_teams(self, before: Mapping[str, Any]) -> None:
        """Teams go along to another mode with their points, unless a game that was begun waits there."""
        if "teams" in before and (self._dealing or not self.round.begun):
            mode = self._dealing[0] if self._dealing else self.round.mode
            if _choices_of(mode).get("teams", before["teams"]) != before["teams"]:
                self._change_game(actions.Choose({"teams": before["teams"]}))

    def _take_up(self, record: Record, words: WordList, moves: int | None = None) -> bool:
        """Go on with a saved game or, if its mode does not resume it, deal the next."""
        try:
            played = to_round(record, words, moves)
        except Damaged as damage:
            self.trouble = str(damage)
            return False
        if moves is not None or played.mode.resumes(played, self._context(words)):
            self._begin(played, record if moves is None else None)
        else:
            self._deal(played.mode.after(played), words)
        return True

    def _deal(self, mode: Mode, words: WordList, stand_in: bool = False) -> None:
        async def deal() -> None:
            self._dealing = mode, words
            try:
                self._begin(await mode.deal(self._context(words)), stand_in=stand_in)
            except CantDeal as refusal:
                self.trouble, self._waiting = str(refusal), []
            except Stopped:
                self.trouble, self._waiting = tr("No game could be dealt. Please try again."), []
            finally:
                self._dealing = None

        self._start(Busy.DEALING, deal())

    def _begin(self, played: Round, record: Record | None = None, stand_in: bool = False) -> None:
        """Put a round in play. A new one takes over the record of the last, if nobody had moved in that."""
        # A save makes a game the latest. One that is so already needs none, and the launch waits for no disk.
        latest = record and self._games.latest(self.game)
        is_latest = record and latest and latest.revision == record.revision
        if not (record or self._handed_over) and self.started and self.round.mode.id == played.mode.id:
            if self.round.begun and not self.round.result and self.record:
                self._games.leave(self.record)
            elif not self.round.result:
                record = self.record
        self.round, self.record, self._stand_in = played, record, stand_in
        self._number, self._hint, self._handed_over = self._number + 1, None, False
        self._save(force=not is_latest)

    def _context(self, words: WordList) -> Context:
        return Context(words, self._rng, self._seed is not None, self._games, self._today())

    # Saving and showing

    def _save(self, force: bool = False) -> None:
        if self._handed_over or (self._stand_in and not self.round.begun):
            return
        self.round.mode = self.round.mode.settle(self.round, self._context(self.round.words))
        record = to_record(self.game, self.round)
        if force or record != self.record:
            self.record = self._games.save(record, self.round.words, instead_of=self.record)

    def _snapshot(self) -> State[Any]:
        played, idle = self.round, self._busy in (None, Busy.HINTING)
        has_hints = not played.result and played.hint() is not None
        return State(
            number=self._number,
            words=played.words,
            mode=played.mode,
            board=played.board(),
            result=played.result,
            helped=played.helped,
            begun=played.begun,
            can_undo=bool(self._waiting) or (played.undoable and not self._dealing),
            has_hints=has_hints,
            can_hint=idle and has_hints,
            can_review=bool(played.result) and played.has_review,
            timed=played.timed,
            turn_seconds=played.turn_seconds,
            busy=self._busy,
            dealing=self._dealing[0] if self._dealing else None,
            waiting=tuple(self._waiting),
            hint=self._hint,
            refusal=self._refusal,
        )


def _choices_of(mode: Mode) -> Mapping[str, Any]:
    return {name: getattr(mode, name) for name in mode.choices if name not in mode.own_choices}
