"""What every ending shares: the result above the game's story, and stepping through the moves."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from hangman_gui.controller.game import GameController
from hangman_gui.controller.review import Finished, Reviewer
from hangman_gui.translation import tr
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import STRETCH, button, column, row, set_role, text
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.panel import Card, Panel
from hangman_gui.view.widgets.rival import Face


class Ending(Panel):
    """One is made for each finished game. `quote` is what the opponent says."""

    def __init__(self, headline: str, won: bool, quote: str) -> None:
        super().__init__()
        self.face, self.score, self.story = Face(), text(wrap=True), Card()
        self._headline, self._won = text(headline, wrap=True), won
        self._quote = text(quote and tr("“{text}”", text=quote), "muted", wrap=True)

    def fill(self, prize: QBoxLayout, story: QBoxLayout) -> None:
        """`prize` is laid out beside the result, and `story` on the card below."""
        words = column(STRETCH, self._headline, self.score, self._quote, STRETCH, gap=2)
        self.story.setLayout(story)
        self.setLayout(
            column((Card(row((self.face, 2), (words, 5), (prize, 8), gap=14)), 4), (self.story, 7))
        )

    def fit(self) -> None:
        set_role(self._headline, ("great win" if self._won else "title") if self.is_roomy else "heading")
        set_role(self.score, "story" if self.is_roomy else "")


class ReviewEnding(Ending):
    """It stays on the move that mattered as the review comes in, until the player steps to another."""

    def __init__(self, game: GameController, finished: Finished, won: bool, quote: str) -> None:
        super().__init__(finished.headline, won, quote)
        self.reviewer = Reviewer(game.lists.worker, finished.board, self)
        self.reviewer.learnt.connect(self.show_review)
        self.stepped_to = 0 if finished.example else None
        self.told, self.meaning = text(wrap=True), MessageArea(Qt.AlignmentFlag.AlignHCenter)
        self.meaning.setAccessibleName(tr("Meaning"))
        self.play_on = button(
            tr("Play on from here"), lambda: game.open_record(finished.record, self.moves_before_chosen())
        )
        if not finished.record:
            self.play_on.hide()

    def show_review(self) -> None:
        """Draw what the reviewer knows, with what there is to say of the chosen move in `told`."""
        raise NotImplementedError

    def moves_before_chosen(self) -> int:
        raise NotImplementedError

    def step_to(self, step: int) -> None:
        self.stepped_to = step
        self.show_review()
        screen_reader.announce(self, self.told.text())
