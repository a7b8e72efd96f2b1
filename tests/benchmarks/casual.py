"""How fair the default game is to a model of a casual player, who sees only the mask."""

import re
from collections import Counter
from datetime import date
from random import Random

from hangman_gui.model.play.actions import Guess
from hangman_gui.model.play.dealer import Next, Switch
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.session import Session
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.catalogue import bundled, default_list

OPENING = "eaiorstnlucdpmhgbfywkvxzjq"
VOCABULARY, SKIP, RECALL_FROM = 40_000, 0.3, 0.3


class CasualPlayer:
    def __init__(self, rng):
        from wordfreq import top_n_list, zipf_frequency

        known = [word for word in top_n_list("en", 2 * VOCABULARY) if re.fullmatch("[a-z]+", word)]
        self._rng, self._by_length = rng, {}
        for word in known[:VOCABULARY]:
            self._by_length.setdefault(len(word), []).append((word, zipf_frequency(word, "en")))

    def guess(self, mask, guessed):
        """The letter that most of the words in mind hold, or else one early in the opening order."""
        held = Counter(c for word in self._recall(mask, guessed) for c in OPENING if c in set(word) - guessed)
        if held:
            return held.most_common(1)[0][0]
        letters = [letter for letter in OPENING if letter not in guessed]
        return next((letter for letter in letters if self._rng.random() > SKIP), letters[0])

    def _recall(self, mask, guessed):
        """The first three words that fit and come to mind, commonest first."""
        shown = 1 - mask.count("_") / len(mask)
        if shown < RECALL_FROM:
            return []
        fits = re.compile(mask.replace("_", f"[^{''.join(guessed)}]")).fullmatch
        known = self._by_length.get(len(mask), ())
        return [
            word for word, zipf in known if fits(word) and self._rng.random() < 0.8 * shown**2 * (zipf - 1.5)
        ][:3]


def play(games, list_id):
    """The last boards of so many default games in a row, on a Session with a history of its own."""
    player, session, boards = (
        CasualPlayer(Random()),
        Session("hangman", Games(None, print), today=date.today),
        [],
    )
    session.act(Switch(Free, bundled(list_id)))
    while len(boards) < games:
        if request := session.pending:
            session.resolve(request, request.run())
        elif session.state.result:
            boards.append(session.state.board)
            session.act(Next())
        else:
            board = session.state.board
            session.act(Guess(player.guess(board.possible.mask, set(board.hits))))
    return boards


def fairness(games=300):
    boards = play(games, default_list())
    won = sum(board.won for board in boards)
    blank = sum(not any(board.hits.values()) for board in boards)
    answers = len({board.answer for board in boards})
    yield (
        "default games that the casual player wins",
        f"{won} of {games}",
        "",
        f"{won / games:.0%} (must: 40 to 60%)",
    )
    yield (
        "those that end with no letter shown",
        f"{blank} of {games}",
        "",
        f"{blank / games:.0%} (must: at most 12%)",
    )
    yield "their different answers", f"{answers} of {games}", "", f"{answers} (must: 200)"
