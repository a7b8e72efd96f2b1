"""Reverse as text: the places of a letter are typed as numbers."""

import re

from hangman_gui.model.play.actions import Action, Play, Undo
from hangman_gui.model.play.modes.reverse import Answer, ReverseBoard
from hangman_gui.model.play.state import State
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.terminal.hangman import show_families, show_lives_and_mask
from hangman_gui.translation import tr


def introduce() -> None:
    print(tr("Type the places, such as “2 5”, or nothing if there is none. You can also type “undo”."))


def show(state: State[ReverseBoard], before: State[ReverseBoard] | None) -> None:
    board = state.board
    if board.asked and not board.stuck:
        show_families(board.possible.split(board.asked))
        show_lives_and_mask(board)


def ask(state: State[ReverseBoard]) -> Action:
    board = state.board
    while (typed := input(tr("Your word: ") if board.stuck else tr("Places: "))).strip().lower() != "undo":
        if board.stuck:
            return Play(typed)
        places = re.findall(r"[^\s,;]+", typed)
        blanks = {str(place + 1) for place, char in enumerate(board.possible.mask) if char == BLANK}
        if blanks.issuperset(places):
            return Answer(frozenset(int(place) - 1 for place in places))
        print(tr("The places still open are {places}.", places=", ".join(sorted(blanks, key=int))))
    return Undo()
