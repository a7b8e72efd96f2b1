"""Wordiff as text: a match, and a ladder."""

from dataclasses import replace

from hangman_gui.model.play.actions import Accept, Action, AskDistance, GiveUp, Hint, Play, Undo
from hangman_gui.model.play.dealer import Choose
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard, WordBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import FEWEST_PLAYERS, MOST_PLAYERS, Match
from hangman_gui.model.wordiff.ladders import PARS
from hangman_gui.model.words.meanings import meaning
from hangman_gui.model.words.spelling import tidy
from hangman_gui.terminal import printable, say
from hangman_gui.text.modes import describe
from hangman_gui.text.wordiff import goal, ladder_goal, level_name, player_name
from hangman_gui.translation import tr

# The same in every language.
COMMANDS: dict[str, Action] = {"?": Hint(), "hint": Hint(), "<": Undo(), "undo": Undo(), "!": GiveUp()}


class MatchScreen:
    def __init__(self, state: State, board: MatchBoard) -> None:
        self._choices, self._board = state.choices, board

    def introduce(self) -> None:
        say(goal(), _commands())
        say(tr("Type + before a word to accept one that the list lacks, or = to start again from it."))

    def show(self, before: Board | None) -> None:
        """The sentence about a move tells the whole position."""

    def ask(self) -> Action:
        typed = _read_entry(player_name(self._board.match, self._board.to_move))
        if typed.startswith("+"):
            return Accept(typed[1:])
        if typed.startswith("="):
            return Choose(replace(self._choices, start=typed[1:].strip()))
        return _command_or_word(typed, self._board)


class LadderScreen:
    def __init__(self, state: State, board: LadderBoard) -> None:
        self._state, self._board = state, board

    def introduce(self) -> None:
        another = tr(
            "For another ladder, type a par from {least} to {most}, or two words of your own.",
            least=PARS[0],
            most=PARS[-1],
        )
        say(_commands(), tr("Type # to ask how far the goal is."), another)

    def show(self, before: Board | None) -> None:
        board, words = self._board, self._board.words
        if not (isinstance(before, LadderBoard) and before.dealt == board.dealt):
            say(ladder_goal(board))
        if self._state.result:
            for title, ladder in (tr("Your ladder"), board.played), (tr("A best ladder"), board.best):
                rungs = (f"   {words.shown(word)}  {meaning(words, word) or ''}" for word in ladder)
                say(title, *map(str.rstrip, rungs))
        else:
            say(" → ".join(map(words.shown, [*board.played, "…", board.goal])))
        say(describe(self._state).footnote)

    def ask(self) -> Action:
        typed, choices = _read_entry(tr("Your word")), self._state.choices
        if len(ends := typed.split()) == 2:
            return Choose(replace(choices, ends=(ends[0], ends[1])))
        if typed in map(str, PARS):
            return Choose(replace(choices, level=int(typed)))
        return AskDistance() if typed == "#" else _command_or_word(typed, self._board)


def ask_players() -> Match:
    say(tr("Name {fewest} to {most} players, then an empty line.", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS))
    say(tr("Easy, Medium and Perfect are computers. Perfect plays only against one other."))
    computers = {name.lower(): level for level in Level for name in (level, level_name(level))}
    seats: dict[str, Level | None] = {}
    while len(seats) < (FEWEST_PLAYERS if Level.PERFECT in seats.values() else MOST_PLAYERS):
        name = input(tr("Player {number}'s name: ", number=len(seats) + 1)).strip()
        level = computers.get(name.lower())
        if not name and len(seats) >= FEWEST_PLAYERS:
            break
        if name in seats:
            say(tr("That name is taken."))
        elif level is Level.PERFECT and len(seats) >= FEWEST_PLAYERS:
            say(tr("Perfect plays only in a game for two."))
        elif name:
            seats[name] = level
    return Match(seats)


def _commands() -> str:
    return tr("Type ? for a hint, < to undo, or ! to give up.")


def _command_or_word(typed: str, board: WordBoard) -> Action:
    """`hint` and `undo` are words too, so they are commands only where they can't be played."""
    is_move = typed.lower() in board.graph.moves(board.path[-1], board.path)
    return Play(typed) if is_move else COMMANDS.get(typed.lower()) or Play(typed)


def _read_entry(prompt: str) -> str:
    """The next line that is not empty."""
    while not (typed := tidy(input(printable(f"{prompt}: ")))):
        pass
    return typed
