"""Plays a Session as the window would, but with no window, worker or clock."""

import pickle
from dataclasses import replace
from datetime import date

from hangman_gui.model import WordList
from hangman_gui.model.play.actions import Guess, Play
from hangman_gui.model.play.dealer import Begin, Choose, Switch, TakeUp
from hangman_gui.model.play.modes import MODES
from hangman_gui.model.play.round import Choices
from hangman_gui.model.play.session import Session
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.text.modes import describe


def listed(text, list_id="mine"):
    """One of My lists, with a word on each line."""
    return WordList.from_text(text, list_id, list_id=list_id)


def finish(coroutine):
    """Run a coroutine and its requests here and now, and give what it returns."""
    outcome = None
    try:
        while True:
            outcome = coroutine.send(outcome).run()
    except StopIteration as end:
        return end.value


def choose(**changes):
    """Like `switch` and `begin`, it makes its action from the Session that it is given to."""
    return lambda session: Choose(replace(session.state.choices, **changes))


def switch(mode, words=None):
    return lambda session: Switch(MODES[session.game][mode], words)


def begin(mode, words=None, stand_in=False, **choices):
    return lambda session: Begin(MODES[session.game][mode], words, Choices(**choices), stand_in)


class Sitting(Session):
    """`do` waits for slow work, and `act` does not."""

    def __init__(self, words=None, mode="free", game="hangman", seed=1, games=None, today=None, **choices):
        self.games, self.today = games or Games(None, print), today or date(2026, 3, 1)
        super().__init__(game, self.games, seed, lambda: self.today)
        if mode:
            words = listed(words) if isinstance(words, str) else words or bundled("classroom")
            self.do(begin(mode, words, **choices) if choices else switch(mode, words))

    def act(self, action):
        super().act(action(self) if callable(action) else action)

    def do(self, *actions):
        for action in actions:
            self.act(action)
            self.settle()

    def settle(self):
        while request := self.pending:
            answer = pickle.loads(
                pickle.dumps(request)
            ).outcome()  # As it would cross to the worker, and back.
            self.resolve(request, pickle.loads(pickle.dumps(answer)))

    def guess(self, letters):
        self.do(*map(Guess, letters))

    def play(self, words):
        self.do(*map(Play, words.split()))

    @property
    def board(self):
        return self.state.board

    @property
    def lines(self):
        return describe(self.state)

    def restarted(self, today=None):
        """The program as it next starts, on the same stored games."""
        again = Sitting(mode=None, game=self.game, seed=None, games=self.games, today=today or self.today)
        again.do(TakeUp(self.games.latest(self.game), self.state.words))
        return again
