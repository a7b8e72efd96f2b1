import pytest
from PySide6.QtWidgets import QApplication

from hangman_gui.controller.preferences import CHOICES
from hangman_gui.model import WordList
from hangman_gui.model.words.languages import LANGUAGES
from hangman_gui.view.keyboard import Key, Keyboard, arrange


def rows(language, layout, *entries):
    words = WordList(entries or LANGUAGES[language].alphabet[:1].split(), language=language)
    return " ".join(map("".join, arrange(words.keys, layout, language)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("layout", CHOICES["keys"])
def test_every_key_of_a_language_and_any_stranger_has_one_place(language, layout):
    assert sorted(rows(language, layout, "wið").replace(" ", "")) == list(
        WordList(["wið"], language=language).keys
    )


@pytest.mark.parametrize(
    ("language", "layout", "expected"),
    [
        ("fr", "language", "azertyuiop qsdfghjklm wxcvbn"),
        ("fr", "QWERTY", "qwertyuiop asdfghjkl zxcvbnm"),
        ("es", "Alphabetical", "abcdefghi jklmnñopq rstuvwxyz"),
        ("sv", "Alphabetical", "abcdefghij klmnopqrst uvwxyzåäö"),
        ("ru", "AZERTY", "йцукенгшщзхъ фывапролджэ ячсмитьбю"),
        ("he", "Alphabetical", "כיטחזוהדגבא תשרקצפעסנמל"),
    ],
)
def test_keys_are_in_the_usual_layout_or_the_languages_own_order(language, layout, expected):
    assert rows(language, layout) == expected


def test_the_key_i_is_relabelled_for_turkish(qtbot):
    keyboard = Keyboard()
    qtbot.addWidget(keyboard)
    for language, capital in ("en", "I"), ("tr", "İ"), (None, "I"):
        keyboard.show_keys(WordList(["i"], language=language), {}, "")
        assert keyboard.findChild(Key, "key_i").text() == capital


def test_the_last_of_a_thousand_keys_is_reached_by_scrolling_or_by_the_arrows(launch, file):
    letters = [chr(0x4E00 + number) for number in range(1005)]
    player = launch(file("a.txt", "\n".join(letter * 4 for letter in letters)), "--lives", 9)
    player.type(letters[500])
    bar = player.find("keyboard").verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    assert player.find(f"key_{letters[500]}").accessibleDescription() == "miss"
    player.find(f"key_{letters[0]}").setFocus()
    for keys in "Up", "Left", "Space":
        player.press(keys)
    assert player.game.guessed == (letters[500], letters[-1])
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
