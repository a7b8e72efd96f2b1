"""The parts that every page is drawn with: the typeface, icons, tiles, faces and confetti."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon, QRawFont
from PySide6.QtWidgets import QWidget

from hangman_gui.model import WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.words.languages import LANGUAGES
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import Animation, icon
from hangman_gui.view.widgets.rival import Face, Mood, Who
from hangman_gui.view.widgets.tiles import Look, TileWord, tiles_of
from hangman_gui.view.window.board import Confetti

ICONS = sorted(file.stem for file in asset("resources/icons").glob("*.svg"))


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


def solid_colours(pixmap):
    image = pixmap.toImage()
    colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return {colour.name() for colour in colours if colour.alpha() == 255}


def test_the_typeface_has_the_letters_of_every_language_of_the_interface(launch):
    font = QRawFont.fromFont(launch().find("mask").font())
    assert font.familyName() == "Nunito"
    letters = "".join(
        LANGUAGES[code].alphabet for code in ["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru"]
    )
    assert [letter for letter in letters + letters.upper() if not font.supportsCharacter(ord(letter))] == []


def test_icons_follow_a_change_of_theme(launch):
    player, icons = launch(), list(map(icon, ICONS))
    for name, colours in ("Dark", theme.DARK), ("Light", theme.LIGHT):
        player.menu(name)
        for each in icons:
            for state, ink in (QIcon.State.Off, colours.ink), (QIcon.State.On, colours.on_accent):
                assert QColor(ink).name() in solid_colours(each.pixmap(24, state=state))


def test_each_face_in_each_mood_looks_and_reads_like_no_other(qtbot):
    qtbot.addWidget(face := Face())
    seen = []
    for who in Who:
        for mood in Mood:
            face.show_face(who, mood)
            seen.append((pixels(face.grab()), face.accessibleDescription()))
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [15, 15]
    face.show_face(Who.HONEST, Mood.CAUGHT)
    assert face.accessibleDescription() == "A puppy, glad that you won"


@pytest.mark.parametrize("size", [None, 2])
@pytest.mark.parametrize("phrase", ["a", "sea lion", "the quick brown fox jumps over it", "x" * 45])
def test_every_letter_is_within_its_widget_and_short_words_stay_whole(qtbot, phrase, size):
    qtbot.addWidget(word := TileWord("The word", size))
    word.resize(400, 130)
    word.show_tiles(tiles_of(WordList([]), phrase), phrase)
    boxes = word.boxes()
    for place, letter in enumerate(phrase):
        assert letter == " " or QRectF(word.rect()).contains(boxes[place])
        if " " in phrase and place and " " not in phrase[place - 1 : place + 1]:
            assert boxes[place].topLeft() == boxes[place - 1].topRight()


def test_a_word_shows_what_was_found_and_what_never_was(launch, file):
    player = launch(file("a.txt", "x-ray"), "--lives", 1)
    player.type("rz")
    assert player.window.findChild(TileWord, "mask").tiles == [
        ("X", Look.MISSED),
        ("-", Look.BARE),
        ("R", Look.FOUND),
        ("A", Look.MISSED),
        ("Y", Look.MISSED),
    ]


@pytest.mark.parametrize(("words", "shown"), [("blé clé", "É"), ("blé cle", "E")])
def test_an_accent_shows_only_if_all_possible_words_have_it(launch, file, words, shown):
    player = launch(file("a.txt", words.replace(" ", "\n")))
    player.type("e")
    assert [tile.letter for tile in player.find("mask").tiles] == ["", "", shown]
    assert player.find("mask").accessibleDescription() == "blank, blank, e"


@pytest.mark.parametrize("animated", [True, False])
def test_confetti_goes_by_itself_and_is_never_shown_without_animations(qtbot, monkeypatch, animated):
    monkeypatch.setattr(Animation, "enabled", animated)
    qtbot.addWidget(page := QWidget())
    confetti = Confetti(page)
    page.show()
    confetti.throw()
    assert confetti.isVisible() == animated
    assert page.childAt(page.rect().center()) is None
    qtbot.waitUntil(confetti.isHidden)
