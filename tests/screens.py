"""Tours of every screen and dialog, in any language. Each yields a name wherever there is one to see."""

import re
from dataclasses import replace
from math import inf
from string import ascii_lowercase

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QTabBar, QTableView
from sitting import begin, choose, switch

from hangman_gui.model import WordList
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.teams import Hider, Teams
from hangman_gui.model.play.actions import GiveUp, Guess, Hint, Mark, Play, Secret, SetForgiving, ShowClue
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.storage.file_trouble import damaged_game
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.translation import gettext
from hangman_gui.view.dialogs.errors import ErrorReporter
from hangman_gui.view.keyboard import Key
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.table import PADDING, TableView
from hangman_gui.view.window.rail import Place
from hangman_gui.view.wordiff.ladder import Ladder

TEAMS = Teams(("The red dragons", "Blue", "Green", "Yellow submarines"), 60, Hider.PERSON)
PHRASE = "the quick brown fox jumps over dog"


def do(player, *actions):
    for action in actions:
        player.window.game.confirm(action(player.window.game.session) if callable(action) else action)
        player.settle()


def deal(player, mode, list_id="everyday", **choices):
    do(player, begin(mode, bundled(list_id), **choices))
    assert player.window.game.state.mode.id == mode


def lose(player):
    for letter in [*"qzxjvwkъэщфц", *player.game.words.keys]:
        if not player.window.game.state.result:
            do(player, Guess(letter))


def menu(player, title):
    player.menu(gettext(title).replace("&", ""))


def click(player, title):
    next(button for button in player.visible(QAbstractButton) if button.text() == gettext(title)).click()


def open_file(player, path):
    player.window.list_actions.open([path])
    player.settle()


def hangman(player, file):
    yield "start"
    do(player, Guess("e"), Guess("a"), Hint())
    yield "hint"
    lose(player)
    yield "loss"
    click(player, "Families")
    yield "families"
    click(player, "Families")
    do(player, begin("free", WordList(letter * 4 for letter in "abcdiopz"), length=4, lives=26))
    do(player, *map(Guess, ascii_lowercase))
    assert len(player.game.turns) == 26
    yield "a long chase"
    deal(player, "free", "en-animals", opponent=Opponent.HONEST)
    do(player, ShowClue())
    yield "clue and picture"
    lose(player)
    yield "meaning and picture"
    deal(player, "free", length=4, lives=3, opponent=Opponent.PERFECT)
    yield "too few lives"
    russian = WordList(["ёжик", "объявление", "электричка"], fold_accents=False, language="ru")
    do(player, begin("free", russian, length=10, lives=12), Guess("о"))
    assert len(player.game.words.keys) == 33
    yield "33 keys"
    deal(player, "friend", "ru-everyday", teams=replace(TEAMS, hider=Hider.COMPUTER))
    do(player, Guess("о"))
    yield "teams"
    player.window.game.refused.emit(damaged_game())
    yield "teams and a warning"
    click(player, "Close")
    lose(player)
    yield "teams at the end"
    deal(player, "free")
    open_file(player, file("A list with a very long name indeed.txt", f"{PHRASE}\n{PHRASE[:-3]}cat"))
    player.front.accept()
    do(player, Guess("e"), Guess("z"))
    yield "a notice and a phrase"
    do(player, switch("puzzle"))
    yield "a refusal"


def modes(player, file):
    for mode in "daily", "puzzle", "practice":
        deal(player, mode, "en-animals" if mode == "practice" else "everyday")
        yield mode
        if mode == "puzzle":
            do(player, Guess("q"))
            yield "a refuted letter"
        lose(player)
        yield f"{mode} at the end"
    player.window.go_to(Place.TODAY)
    player.settle()
    yield "today"
    player.window.turn_to("hangman")
    deal(player, "reverse", own_length=5)
    yield "reverse"
    do(player, *map(Mark, range(5)))
    player.window.page.enter()
    yield "reverse with no such word"
    do(player, Play("quokk"))
    yield "reverse at the end"
    deal(player, "friend", teams=TEAMS)
    yield "a friend's form"
    do(player, Secret("elephant", "It is large and grey, and it never forgets"), Guess("e"))
    yield "a friend's word"
    lose(player)
    yield "a friend's word at the end"
    deal(player, "friend", "de-animals", teams=replace(TEAMS, hider=Hider.LIST, most_words=1))
    yield "a match"
    lose(player)
    yield "a match at the end"
    do(player, begin("practice", WordList(["accommodation"])), GiveUp(), Next())
    yield "look, cover, write"
    do(player, Play("acomodasion"))
    yield "a wrong spelling, and the round's end"
    deal(player, "practice", "de-animals")
    do(player, *[GiveUp(), Next()] * 4)
    yield "a word to write"
    player.window.controllers.preferences["classroom"] = "on"
    deal(player, "friend", teams=replace(TEAMS, hider=Hider.COMPUTER))
    yield "the classroom"


def climb(player, steps):
    """Play the words that leave the most replies."""
    for _ in range(steps):
        board = player.window.game.state.board
        moves = sorted(board.graph.moves(board.path[-1], board.path))
        do(player, Play(max(moves, key=lambda node: len(board.graph.moves(node, board.path)))))


def wordiff(player, file):
    player.window.turn_to("wordiff")
    player.settle()
    yield "match"
    climb(player, 2)
    do(player, Hint())
    yield "hint"
    do(player, GiveUp())
    yield "loss"
    deal(player, "free", "large", match=Match(forgiving=True), start="cat")
    player.type("cax\n")
    yield "a word to accept"
    six = dict.fromkeys([*TEAMS.names, "Ann", "Bo"])
    do(player, choose(match=Match(six, True, turn_limit=60), start="cat"), Play("cax"))
    yield "six people and a clock"
    player.window.game.refused.emit(damaged_game())
    yield "a warning too"
    click(player, "Close")
    do(player, SetForgiving(False), Play("cax"))
    yield "lost by a wrong word"
    deal(player, "ladder", "large", ends=("black", "white"))
    yield "ladder"
    climb(player, 30)
    yield "thirty words"
    do(player, GiveUp())
    yield "ladder at the end"


def dialogs(player, file):
    def closed(name):
        assert player.front is not player.window
        yield name
        player.front.reject()

    lose(player)
    open_file(player, file("Week 1.txt", "cat\ndog"))
    for title in (
        *("Set ho&mework…", "&Players…", "&Edit list…", "&My lists…"),
        *("&How to play", "&About Cheating Hangman"),
    ):
        menu(player, title)
        yield from closed(title)
    menu(player, "Statistics")
    player.settle()
    yield "statistics"
    click(player, "Clear…")
    yield from closed("a question")
    deal(player, "practice", "de-animals")
    do(player, *[GiveUp(), Next()] * 4, Play("zzz"))
    player.window.controllers.players.add_class("Maximiliane Wilhelmine Schwarzenberger-Hohenlohe\nBo")
    menu(player, "Results on this &list")
    player.settle()
    yield "results"
    click(player, "Add a class…")
    yield from closed("a class")
    player.visible(QTabBar)[0].setCurrentIndex(2)
    player.settle()
    yield "the hardest words"
    open_file(player, file("Polish.txt", "żółw/turtle\nłoś/elk\n12/34".encode("cp1250")))
    yield from closed("import")
    weeks = "".join(f"Week {n}: a long title\ncat{n}\tpurrs a lot\ndog{n}\tbarks\n" for n in range(1, 13))
    open_file(player, file("Autumn term.txt", f"Spellings for the autumn\n{weeks}"))
    yield "a term's preview"
    player.front.accept()
    player.settle()
    menu(player, "&My lists…")
    click(player, "Remove")
    click(player, "Bring back…")
    yield from closed("Bring back")
    player.front.reject()
    ErrorReporter(player.window, file("errors.log", ""))(ValueError, ValueError("An example"), None)
    player.until(lambda: player.front is not player.window)
    yield from closed("an error")
    player.window.turn_to("wordiff")
    player.settle()
    for title in "Players…", "I'm stuck":
        player.click(gettext(title))
        yield from closed(f"Wordiff: {title}")


def faults(player):
    """A line for each part in sight that is clipped, squeezed or overlapped."""
    for _ in range(10):  # A layout asks its parent's to follow only in the next round.
        QApplication.processEvents()
    front, boxes = player.front, {}
    if front.width() > 800 or front.height() > 430:
        yield f"it is too large: {front.size()}"
    kinds = QAbstractButton | QComboBox | QLabel | QLineEdit | QTabBar | QTableView | MessageArea
    for part in (widget for widget in player.visible() if isinstance(widget, kinds)):
        box = QRect(part.mapTo(front, QPoint()), part.size())
        is_blank = type(part) is QLabel and not part.text() and part.pixmap().isNull()
        if box.isEmpty() or is_blank or any(other.isAncestorOf(part) for other in boxes):
            continue
        name = part.accessibleName() or part.text()
        if part.visibleRegion().boundingRect() != part.rect():
            yield f"{name} is clipped"
        if isinstance(part, TableView) and part.horizontalHeader().isVisible():
            for number, column in enumerate(part.table.columns):
                header = part.horizontalHeader()
                arrow = header.fontInfo().pixelSize() * (number == header.sortIndicatorSection())
                if (
                    0
                    < part.columnWidth(number)
                    < PADDING + header.fontMetrics().horizontalAdvance(column.title) + arrow
                ):
                    yield f"the title {column.title} is cut"
        if is_squeezed(part):
            yield f"{name} is squeezed"
        yield from (
            f"{name} overlaps {boxes[other][1]}" for other in boxes if box.intersects(boxes[other][0])
        )
        boxes[part] = box, name


def is_squeezed(part):
    """A message scrolls when it must, but two lines of it have to show."""
    line = part.fontMetrics().height()
    if isinstance(part, MessageArea | QTableView):
        return part.height() < min(
            2 * line, part.sizeHint().height() if isinstance(part, Ladder) else inf
        ) and (isinstance(part, QTableView) or bool(part.text()))
    if isinstance(part, QLineEdit):
        return part.width() < 4 * line
    if isinstance(part, QLabel) and part.wordWrap():
        widest = max(map(part.fontMetrics().horizontalAdvance, re.split(r"[\s/\\-]", part.text())))
        return bool(part.text()) and (
            part.heightForWidth(part.width()) > part.height() or widest > part.width()
        )
    needs = part.minimumSizeHint()
    return not isinstance(part, Key) and (part.width() < needs.width() or part.height() < needs.height())


TOURS = hangman, modes, wordiff, dialogs
