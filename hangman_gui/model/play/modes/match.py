"""Free play of Wordiff: a match of rounds between the same players."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.play.mode import Context, Mode
from hangman_gui.model.play.wordiff_round import WordiffRound
from hangman_gui.model.play.worker_request import Request, as_cant_deal
from hangman_gui.model.storage.codec import Saved, field, optional, parse
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.first_word import draw_start, own_start
from hangman_gui.model.wordiff.match import Match
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.wordlist import WordList

QUICK = 1000  # On a smaller list, or a bundled one, a start is drawn sooner than the worker could be asked.
FIRST_MATCH = Match(forgiving=True)


@dataclass(frozen=True)
class MatchPlay(Mode):
    id: ClassVar[str] = "free"
    choices: ClassVar[tuple[str, ...]] = ("match", "start")

    match: Match = FIRST_MATCH
    start: str = ""  # The players' own first word, for one game.

    @classmethod
    def first(cls, context: Context) -> Self:
        """The players of the last match, with no score."""
        if record := context.games.latest("wordiff", cls.id):
            with suppress(ValueError):
                return cls(replace(_decode_match(parse(record.state)), rounds=0, wins={}))
        return cls()

    async def deal(self, context: Context) -> WordiffRound:
        words, seed = context.words, context.rng.getrandbits(32)
        quick = len(words) < QUICK or bool(find_bundled(words.list_id))
        start = await Request(self._find_start, words, seed, quick=quick)
        accepted = context.games.accepted_words(words.list_id)
        return WordiffRound(MatchPlay(self.match), words, self.match, start, seed, accepted)

    def _find_start(self, words: WordList, seed: int, stop: Stop) -> str:
        with as_cant_deal():
            return own_start(words, self.start) if self.start else draw_start(words, Random(seed), stop)

    def after(self, played: WordiffRound) -> Mode:
        return MatchPlay(played.match.after(played.game.loser))

    def encode(self) -> Saved:
        match = self.match
        return {
            "match": {
                "seats": match.seats,
                "forgiving": match.forgiving,
                "time_limit": match.time_limit,
                "turn_limit": match.turn_limit,
                "rounds": match.rounds,
                "wins": match.wins,
            }
        }

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> WordiffRound:
        match = _decode_match(saved)
        return WordiffRound.decode(cls(match), match, saved, words)


def _decode_match(saved: Saved) -> Match:
    stored = field(saved, "match", dict)
    seats, wins = field(stored, "seats", dict), field(stored, "wins", dict)
    return Match(
        {name: None if level is None else Level(level) for name, level in seats.items()},
        field(stored, "forgiving", bool),
        optional(stored, "time_limit", float),
        field(stored, "rounds", int),
        {name: field(wins, name, int) for name in wins},
        optional(stored, "turn_limit", float),
    )
