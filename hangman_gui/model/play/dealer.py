"""Which game is in play: the actions that change it, and whether it is resumed, left or dealt, and saved."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from math import ceil
from random import Random
from typing import NamedTuple

import msgspec

from hangman_gui.model.errors import CantDeal, IllegalMove
from hangman_gui.model.play.actions import Action
from hangman_gui.model.play.modes import FREE, MODES, Board, Mode
from hangman_gui.model.play.round import Choices, Context, Round
from hangman_gui.model.storage.file_trouble import damaged_game
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.wordlist import WordList


@dataclass
class Next(Action):
    """Deal the game that follows this one, on another list if one is given."""

    words: WordList | None = None


@dataclass
class Choose(Action):
    """Deal again, set up like this: `Choose(replace(state.choices, lives=3))`."""

    choices: Choices
    words: WordList | None = None


@dataclass
class Switch(Action):
    """Turn to a mode, and go on from where the player left it on this list."""

    mode: Mode
    words: WordList | None = None


@dataclass
class Begin(Action):
    """Start a mode afresh, whatever was played before.

    A `stand_in` fills the board while another game is being read, and is saved only once it is begun.
    """

    mode: Mode
    words: WordList | None = None
    choices: Choices | None = None
    stand_in: bool = False


@dataclass
class TakeUp(Action):
    """Go on with a saved game; or, given `moves`, with a copy cut to so many, which counts as helped."""

    record: Record
    words: WordList
    moves: int | None = None


Change = Next | Choose | Switch | Begin | TakeUp


class Plan(NamedTuple):
    """A game that is to be taken up or dealt."""

    mode: Mode
    words: WordList
    choices: Choices
    last: Round[Board] | None = None  # The game of that mode which it follows.
    replaces: bool = False
    stand_in: bool = False
    saved: TakeUp | None = None
    or_deal: bool = False  # If the saved game is damaged, a new one is dealt.


class Dealer:
    """Holds the game in play, `round`, once there is one. `plan` is the game on its way, if any."""

    round: Round[Board]

    def __init__(self, game: str, games: Games, seed: int | None, today: Callable[[], date]) -> None:
        self._game, self._games, self._seed, self._today = game, games, seed, today
        self._rng = Random(seed)
        self.number = 0  # It rises with each game that is dealt or taken up.
        self.record: Record | None = None
        self.plan: Plan | None = None
        self._choices = Choices()
        self._owner: int | None = None  # The player whose game it is. An untouched stand-in has none.

    @property
    def chosen(self) -> Plan:
        """What the controls show: the game on its way, or else what would follow the one in play."""
        played = self.round
        return self.plan or Plan(type(played), played.words, played.next_choices(self._choices), played)

    def decide(self, action: Change) -> Plan:
        """The plan that an action calls for. It is `chosen` until it is carried out, or replaced."""
        choices = self.chosen.choices if self.number else self._choices
        words = action.words or self.chosen.words
        if isinstance(action, TakeUp):
            modes = MODES[self._game]
            self.plan = Plan(modes.get(action.record.mode, modes[FREE]), words, choices, saved=action)
        elif isinstance(action, Begin):
            self._rng = Random(self._seed)
            self.plan = Plan(action.mode, words, action.choices or choices, stand_in=action.stand_in)
        elif isinstance(action, Switch):
            self.plan = self._resuming(action.mode, words, choices)
        elif self.chosen.mode.per_list and words.list_id != self.chosen.words.list_id:
            self.plan = self._resuming(self.chosen.mode, words, choices)
        else:
            self.plan = self._following(action, words)
        return self.plan

    async def carry_out(self, plan: Plan) -> None:
        """Raises CantDeal or Stopped, and the game in play then goes on."""
        try:
            if not (plan.saved and await self._take_up(plan, plan.saved)):
                plan = self.plan or plan
                context = self._context(plan.words, plan.choices)._replace(replaces=plan.replaces)
                dealt = await plan.mode.deal(context, plan.last)
                self._begin(dealt, None if plan.stand_in else self._leave_for(dealt), plan)
        except Exception:
            self.plan = None
            raise

    def save(self, force: bool = False) -> None:
        """Write the game if it has changed, unless someone else is playing now."""
        played, player = self.round, self._games.players.current.id
        if self._owner is None and played.begun:
            self._owner = player
        if self._owner == player:
            played.settle(self._context(played.words, self._choices))
            if (record := to_record(played)) != self.record or force:
                self.record = self._games.save(record, played.words, instead_of=self.record)

    def _resuming(self, mode: Mode, words: WordList, choices: Choices) -> Plan:
        record = mode.latest(self._context(words, choices))
        saved = TakeUp(record, words) if record and record.digest == words.digest else None
        return Plan(mode, words, choices, saved=saved, or_deal=True)

    def _following(self, action: Next | Choose, words: WordList) -> Plan:
        """What was learnt of the game in play is not dealt again."""
        plan, played = self.chosen._replace(words=words, saved=None), self.round
        is_open = plan.last is played and not played.result
        if isinstance(action, Choose):
            untouched = is_open and not (played.begun or played.helped)
            plan = plan._replace(choices=action.choices, replaces=untouched)
        if is_open:
            played.abandon()
            self.save()
        return plan

    async def _take_up(self, plan: Plan, saved: TakeUp) -> bool:
        """Return False if a game is to be dealt instead, by `plan` as it is then."""
        try:
            played = await opened(saved.record, plan.words)
        except CantDeal as damage:
            if not plan.or_deal:
                raise
            self._games.warn(str(damage))
            return False
        if saved.moves is not None:
            copy = played.copy_at(saved.moves)
            copy.helped = True
            self._begin(copy, self._leave_for(copy), plan)
        elif played.resumes(self._context(plan.words, plan.choices)):
            self._begin(played, saved.record, plan)
        else:
            self.plan = Plan(plan.mode, plan.words, played.next_choices(plan.choices), played)
        return not self.plan

    def _leave_for(self, new: Round[Board]) -> Record | None:
        """Mark the game that a new one ends as left. If nobody had moved in it, give its record for reuse."""
        if not self.number:  # Flags or a file have taken the place of the saved game.
            if new.id == FREE and (last := self._games.latest(self._game, FREE)) and last.moves:
                self._games.leave(last)
            return None
        played, is_own = self.round, self._owner == self._games.players.current.id
        waits = type(played) is not type(new) or (new.per_list and new.words.list_id != played.words.list_id)
        if waits or played.result or not (is_own and self.record):
            return None
        if played.begun:
            self._games.leave(self.record)
        return None if played.begun else self.record

    def _begin(self, played: Round[Board], record: Record | None, plan: Plan) -> None:
        # A save makes a game the latest. One that is so already needs none, and the launch waits for no disk.
        latest = self._games.latest(self._game) if record else None
        self.round, self.record, self.number = played, record, self.number + 1
        self.plan, self._choices = None, plan.choices
        self._owner = None if plan.stand_in else self._games.players.current.id
        self.save(force=not (record and latest and latest.revision == record.revision))

    def _context(self, words: WordList, choices: Choices) -> Context:
        return Context(words, choices, self._rng, self._seed is not None, self._games, self._today())


def to_record(played: Round[Board]) -> Record:
    words, saved = played.words, played.to_saved()
    saved.turn_seconds = ceil(played.turn_seconds) if played.timed else 0
    return Record(
        game=played.game_id,
        mode=played.id,
        list_id=words.list_id,
        list_name=words.name,
        digest=words.digest,
        result=played.result.value,
        helped=played.helped,
        day=played.day,
        state=msgspec.json.encode(saved).decode(),
        **played.summary()._asdict(),
    )


async def opened(record: Record, words: WordList) -> Round[Board]:
    """The saved game. If it is damaged, raises CantDeal with a message for the player."""
    mode = MODES.get(record.game, {}).get(record.mode)
    if not (mode and (saved := record.decoded(mode.shape))):
        raise CantDeal(damaged_game())
    try:
        played = await mode.replay(saved, words)
    except (ValueError, IllegalMove) as cause:
        raise CantDeal(damaged_game()) from cause
    played.helped = bool(record.helped)
    return played
