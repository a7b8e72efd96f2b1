"""The ways to play. The front ends match on `Board`, so mypy names each one that lacks a mode."""

from hangman_gui.model.play.modes.daily import DAILY, DailyBoard
from hangman_gui.model.play.modes.free import Free, FreeBoard
from hangman_gui.model.play.modes.ladder import Ladder, LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard, MatchRound
from hangman_gui.model.play.modes.practice import Practice, PracticeBoard
from hangman_gui.model.play.modes.puzzle import Puzzle, PuzzleBoard
from hangman_gui.model.play.modes.reverse import Reverse, ReverseBoard
from hangman_gui.model.play.modes.together import Together, TogetherBoard
from hangman_gui.model.play.round import Round

FREE = "free"  # The id of each game's first mode.

Board = (
    FreeBoard
    | DailyBoard
    | PuzzleBoard
    | ReverseBoard
    | TogetherBoard
    | PracticeBoard
    | MatchBoard
    | LadderBoard
)
Mode = type[Round[Board]]

_ALL: tuple[Mode, ...] = Free, Puzzle, Reverse, Together, Practice, MatchRound, Ladder, *DAILY

# For each game, its modes by id.
MODES = {game: {mode.id: mode for mode in _ALL if mode.game_id == game} for game in ("hangman", "wordiff")}
