"""The frozen snapshots that the widgets draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from hangman_gui.model import Hangman, WordList
from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.narration import narrate, outcome
from hangman_gui.model.hangman.rules import Rules, Setup
from hangman_gui.model.words.spelling import label, per_key


@dataclass(frozen=True)
class GameState:
    """What both games show."""

    list_id: str
    words: WordList
    message: str
    outcome: str  # Empty while the game goes on.
    footnote: str
    hits: Mapping[str, bool]  # For each key that has been used up, whether it hit.
    can_undo: bool


@dataclass(frozen=True)
class HangmanState(GameState):
    setup: Setup
    rules: Rules
    lives_left: int
    won: bool
    possible: Family
    counts: tuple[int, ...]  # The words possible at the start, and after each guess.
    turn: Turn | None
    answer: tuple[str, ...]  # A letter for each place of the mask, once the game is over.

    @classmethod
    def of(cls, game: Hangman, list_id: str, setup: Setup, remark: str) -> Self:
        return cls(
            list_id=list_id,
            words=game.words,
            message=remark or narrate(game),
            outcome=outcome(game),
            footnote="Guessed: " + " ".join(map(label, game.guessed)) if game.turns else "",
            hits={turn.letter: turn.hit for turn in game.turns},
            can_undo=bool(game.turns),
            setup=setup,
            rules=game.rules,
            lives_left=game.lives_left,
            won=game.status == "won",
            possible=game.possible,
            counts=(game.start.size, *(turn.kept.size for turn in game.turns)),
            turn=game.turns[-1] if game.turns else None,
            answer=per_key(game.answer or "", game.words.fold_accents),
        )
